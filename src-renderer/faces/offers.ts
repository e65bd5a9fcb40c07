import type { Player } from '#shared/club'
import type { Sitter } from '#shared/games'
import { holdsName, searchKey } from '#shared/like-names'
import { nameKey } from '#shared/names'
import { LEVEL_NAMES, LEVELS, type Level } from '#shared/tennis/coach'

/** A line of a name picker's list. */
export interface Offer {
  readonly kind: 'player' | 'computer' | 'new' | 'several' | 'barred'
  readonly text: string
  readonly note?: string
  /** A guest, where the line seats nobody. */
  readonly sitter: Sitter
}

export interface Choices {
  /** The players and the computers who can take this seat. */
  readonly names: readonly string[]
  readonly levels: readonly Level[]
  /** These two search the whole club. */
  readonly called: (name: string) => Player | undefined
  readonly like: (name: string) => readonly Player[]
}

export const NOBODY: Sitter = { kind: 'guest' }

export const textOf = (sitter: Sitter) =>
  sitter.kind === 'computer'
    ? `${LEVEL_NAMES[sitter.level]} (computer)`
    : sitter.kind === 'player'
      ? sitter.name
      : ''

const COMPUTERS = new Map(LEVELS.map((level) => [nameKey(LEVEL_NAMES[level]), level]))

/** The computer that goes by a name, with or without the "(computer)" that lists put after it. */
export const computerCalled = (name: string) =>
  COMPUTERS.get(nameKey(name).replace(/ \(computer\)?$/, ''))

export const isSeveral = (text: string) => /\S ?[,;] ?\S|\S (?:[&+/]|and) \S/i.test(text)

function computer(level: Level): Offer {
  const sitter: Sitter = { kind: 'computer', level }
  return { kind: 'computer', text: textOf(sitter), sitter }
}

/**
 * What a typed text may mean. Enter takes the first line, so a new name comes after whoever it may
 * be meant for, even someone who cannot take this seat: otherwise they would be made a second time.
 */
export function offersFor(typed: string, { names, levels, called, like }: Choices): Offer[] {
  const player = (name: string): Offer => ({
    kind: 'player',
    text: name,
    note: names.includes(name) ? undefined : called(name)?.retired ? 'Retired' : 'Already in',
    sitter: { kind: 'player', name },
  })
  const name = typed.trim()
  if (!nameKey(name)) return [...names.map(player), ...levels.map(computer)]

  const known = called(name)
  const level = computerCalled(name)
  const meant = like(name).map(({ name }) => player(name))
  const likeliest = meant.find(({ note }) => !note) ?? meant[0]
  const fresh: Offer = {
    kind: 'new',
    text: name,
    note: 'New player',
    sitter: { kind: 'player', name },
  }

  function firstLines(): Offer[] {
    // Someone who really has a computer's name keeps it, and the computer is one line down.
    if (known && !known.retired) return [player(known.name)]
    if (level && levels.includes(level)) return [computer(level)]
    if (known) return [player(known.name)]
    const nobody = { text: name, sitter: NOBODY }
    if (level) return [{ ...nobody, kind: 'barred', note: 'This computer cannot play here' }, fresh]
    if (isSeveral(name)) return [{ ...nobody, kind: 'several', note: 'Several names' }, fresh]
    return likeliest ? [likeliest, fresh] : [fresh]
  }

  const first = firstLines()
  const others = [
    ...levels
      .filter((each) => searchKey(LEVEL_NAMES[each]).startsWith(searchKey(name)))
      .map(computer),
    ...meant,
    ...names.filter((each) => holdsName(each, name)).map(player),
  ]
  const seen = new Set(first.map(({ text }) => text))
  return [...first, ...others.filter(({ text }) => !seen.has(text) && seen.add(text))]
}

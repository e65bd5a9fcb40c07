import type { Player } from '#shared/club'
import type { Sitter } from '#shared/games'
import { searchKey } from '#shared/like-names'
import { cleanName, nameKey } from '#shared/names'
import type { Level } from '#shared/tennis/coach'
import { computerCalled, textOf } from '../../faces/offers'
import { groupsIn } from './reader/roles'
import type { Sheet } from './reader/sheet'

/** What becomes of one person in a row. */
export interface Entry {
  /** As the sheet has it, and as the club will. */
  readonly listed: string
  readonly name: string
  readonly playerId?: number
  readonly level?: Level
  readonly state: 'known' | 'new' | 'computer' | 'asked' | 'out'
  /** The names that the organiser may choose between, the likeliest first. `listed` is the new one. */
  readonly choices: readonly string[]
  note?: string
  /** Another new name in the list, which may be the same person's. */
  twin?: string
}

export interface Place {
  readonly called: (name: string) => Player | undefined
  readonly like: (name: string) => readonly Player[]
  readonly twins: (names: readonly string[]) => ReadonlyMap<string, string | undefined>
  /** How many make an entrant, and whether half a pair can be entered to wait for a partner. */
  readonly size: number
  readonly halves?: boolean
  /** Those who are in already, and the computers that can be. */
  readonly present: readonly string[]
  readonly levels: readonly Level[]
}

const MOST_CHOICES = 2

/** An edit replaces one row's cells, so the other thousand need not be read again for every key. */
const readings = new WeakMap<string[], { roles: Sheet['roles']; groups: string[][] }>()

/** Each ticked row's people. In "Ann (Sales)" and "Ann (Legal)", the remark tells two of them apart. */
function listedIn({ rows, roles }: Sheet, { called }: Place): string[][][] {
  const isKnown = (name: string) => Boolean(called(name))
  const listed = rows.map(({ cells, ticked }) => {
    if (roles && readings.get(cells)?.roles !== roles)
      readings.set(cells, { roles, groups: groupsIn(cells, roles, isKnown) })
    const groups = ticked && roles ? readings.get(cells)!.groups : []
    const [name = '', other] = groups.flat()
    const remark = cells[roles?.indexOf('name') ?? 0]?.match(/ \(\p{Lu}[^()]*\)$/u)?.[0] ?? ''
    return { groups, name, remark: other === undefined && !name.endsWith(')') ? remark : '' }
  })
  const namesakes = Map.groupBy(listed, ({ name }) => nameKey(name))
  return listed.map(({ groups, name, remark }) =>
    name && remark && namesakes.get(nameKey(name))!.some((other) => other.remark !== remark)
      ? [[name + remark]]
      : groups,
  )
}

/**
 * Who a name is. One that is like a player's is nobody until the organiser has answered. `all` has
 * the keys of the names that the list is known to mean.
 */
function identify(
  listed: string,
  answer: string | undefined,
  all: Set<string>,
  place: Place,
): Entry {
  const level = computerCalled(listed)
  const exact = place.called(listed)
  if (level && place.levels.includes(level) && (!exact || exact.retired))
    return {
      listed,
      name: textOf({ kind: 'computer', level }),
      level,
      state: 'computer',
      choices: [],
    }

  const like = exact ? [] : place.like(listed).slice(0, MOST_CHOICES)
  // Dana is seldom Dan where the list has Dan too, and taking her for him would leave her out.
  const isListed = (name: string) => Number(name !== listed && all.has(nameKey(name)))
  const choices =
    !exact && (level || like.length > 0) ? [...like.map(({ name }) => name), listed] : []
  choices.sort((a, b) => isListed(a) - isListed(b))
  // Zoe is Zoë, unless the list has both.
  const sameLetters = like.filter(
    ({ name }) => searchKey(name) === searchKey(listed) && !all.has(nameKey(name)),
  )
  const name =
    choices.length === 0
      ? listed
      : (answer ?? (sameLetters.length === 1 ? sameLetters[0]!.name : undefined))
  if (name === undefined) {
    const note = level && 'This computer cannot play here'
    return { listed, name: listed, state: 'asked', choices, note }
  }
  const player = place.called(name)
  const clean = player ? undefined : cleanName(name)
  const note = player?.retired ? 'Retired' : clean?.ok === false ? clean.message : undefined
  const state = note ? 'out' : player ? 'known' : 'new'
  return { listed, name: player?.name ?? name, playerId: player?.id, state, choices, note }
}

/** Exactly who would be entered, row by row. `answers` says who each doubtful name is. */
export function entriesOf(sheet: Sheet, answers: ReadonlyMap<string, string>, place: Place) {
  const present = new Set(place.present.map(nameKey))
  const taken = new Set<string>()
  const listed = listedIn(sheet, place)
  const all = new Set(listed.flat(2).map((name) => nameKey(answers.get(name) ?? name)))
  const groups = listed.flatMap((groups, row) =>
    groups
      .flatMap((names) => (place.size === 1 ? names.map((name) => [name]) : [names]))
      .map((names) => ({
        row,
        /** Listed with no word of a partner, and so paired with the next who is. */
        free: names.length === 1,
        people: names.filter(Boolean).map((name) => identify(name, answers.get(name), all, place)),
      })),
  )

  // Pairs go first, so that someone who is listed both alone and in a pair keeps their partner.
  for (const { people } of groups.toSorted((a, b) => b.people.length - a.people.length)) {
    people.forEach((person, at) => {
      const key = nameKey(person.name)
      const note =
        (people.length > place.size && 'More than a pair') ||
        (!person.level &&
          ((present.has(key) && 'Already in') || (taken.has(key) && 'Listed twice')))
      if (note && person.state !== 'out') people[at] = { ...person, state: 'out', note }
      else taken.add(key)
    })
  }

  let entrants: Entry[][] = []
  let waiting: Entry[] | undefined
  for (const { people, free } of groups) {
    const kept = people.filter(({ state }) => state !== 'out')
    if (kept.length === 0) continue
    if (free && waiting) {
      waiting[0]!.note ??= `With ${kept[0]!.name}`
      kept[0]!.note ??= `With ${waiting[0]!.name}`
      waiting.push(...kept)
      waiting = undefined
    } else {
      entrants.push(kept)
      if (free && place.size > 1) waiting = kept
    }
  }
  for (const [half] of entrants.filter(({ length }) => length < place.size)) {
    Object.assign(half!, { note: 'Needs a partner' }, !place.halves && { state: 'out' })
  }
  entrants = entrants.filter(([first]) => first!.state !== 'out')

  const fresh = entrants.flat().filter(({ state }) => state === 'new')
  const twins = place.twins(fresh.map(({ name }) => name))
  for (const person of fresh) person.twin = twins.get(person.name)

  const byRow = Map.groupBy(groups, ({ row }) => row)
  const sitterOf = ({ name, level }: Entry): Sitter =>
    level ? { kind: 'computer', level } : { kind: 'player', name }
  return {
    rows: sheet.rows.map((_, row) => byRow.get(row)?.flatMap(({ people }) => people) ?? []),
    entrants: entrants.map((people) => people.map(sitterOf)),
  }
}

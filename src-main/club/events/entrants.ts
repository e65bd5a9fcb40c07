import type { EventInfo, EventTerms, Seeding } from '#shared/events/event'
import type { Sitter } from '#shared/games'
import { nameKey } from '#shared/names'
import { Refused } from '#shared/result'
import { LEVELS } from '#shared/tennis/coach'
import type { Context, WithEntropy } from '../context'
import { freshDice } from '../play/new-game'
import { takeSeats } from '../play/seating'
import { shuffled } from '../../rules/dice'
import { EVENT_FORMATS } from '../../rules/events/formats'
import type { NewSeat } from '../../store/games'
import { bestsOf } from '../../store/profiles'
import { ratingBefore } from '../../store/ratings'
import type { Transaction } from '../../store/store'

const TOP_LEVEL = LEVELS.at(-1)!

/** Checks who is entering, and gives each a name of their own. */
export function admit(
  store: Transaction,
  { kind, terms }: Pick<EventInfo, 'kind' | 'terms'>,
  entrants: readonly (readonly Sitter[])[],
): NewSeat[][] {
  const { fixedPairs, takesComputers } = EVENT_FORMATS[kind]
  const size = fixedPairs && terms.mode === 'doubles' ? 2 : 1
  if (entrants.some(({ length }) => length !== size)) {
    const rule = size === 2 ? 'Doubles is entered in pairs' : 'This event is not entered in pairs'
    throw new Refused('bad-entrants', rule)
  }
  const names = new Set<string>()
  const sitters = entrants.flat().map((sitter): Sitter => {
    if (sitter.kind === 'guest') throw new Refused('bad-entrants', 'Every entrant needs a name')
    if (sitter.kind === 'computer') {
      if (!takesComputers) throw new Refused('bad-entrants', 'A computer cannot enter this event')
      if (terms.mode === 'race') return { kind: 'computer', level: TOP_LEVEL }
      if (terms.dice === 'app') return sitter
      throw new Refused('wrong-dice', 'A computer player cannot roll real dice')
    }
    if (names.has(nameKey(sitter.name))) {
      throw new Refused('already-entered', `${sitter.name.trim()} cannot enter twice`)
    }
    names.add(nameKey(sitter.name))
    return sitter
  })
  const seats = takeSeats(store, sitters)
  return entrants.map((_, index) => seats.slice(index * size, (index + 1) * size))
}

/** Top seed first. Entrants who are level stay in the order given. */
export function seeded(
  club: Context & WithEntropy,
  entrants: readonly NewSeat[][],
  seeding: Seeding,
  { mode }: EventTerms,
): readonly NewSeat[][] {
  if (seeding === 'hand') return entrants
  if (seeding === 'random') return shuffled(freshDice(club), entrants)

  // Computers have no rating, so they follow the people. Hero Run has none, so its best score serves.
  const strength = ({ playerId, level }: NewSeat) => {
    if (playerId === null) return LEVELS.indexOf(level!) - LEVELS.length
    if (mode === 'race') return bestsOf(club.store, playerId)[0]?.score ?? 0
    return ratingBefore(club.store, playerId, mode)
  }
  return entrants
    .map((members) => ({ members, sum: members.reduce((sum, one) => sum + strength(one), 0) }))
    .sort((a, b) => b.sum - a.sum)
    .map(({ members }) => members)
}

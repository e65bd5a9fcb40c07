import type { EventInfo, EventTerms, Seeding } from '#shared/events/event'
import type { Sitter } from '#shared/games'
import { nameKey } from '#shared/names'
import { Refused } from '#shared/result'
import { namesInSeats } from '#shared/seat-names'
import { LEVELS } from '#shared/tennis/coach'
import type { Context, WithEntropy } from '../context'
import { freshDice } from '../play/new-game'
import { sitterIn, takeSeats } from '../play/seating'
import { shuffled } from '../../rules/dice'
import { EVENT_FORMATS } from '../../rules/events/formats'
import { matchUnder } from '../../rules/games'
import type { NewSeat } from '../../store/games/games'
import { bestsOf } from '../../store/records/profiles'
import { ratingBefore } from '../../store/records/ratings'
import type { Transaction } from '../../store/store'
import type { ClubEvent } from './event'

type Shape = Pick<EventInfo, 'kind' | 'terms'>

export function mustBeWhole({ kind, terms }: Shape, members: readonly Sitter[]): void {
  const paired = EVENT_FORMATS[kind].fixedPairs && terms.mode === 'doubles'
  if (members.length === (paired ? 2 : 1)) return
  const rule = paired ? 'Doubles is entered in pairs' : 'This event is not entered in pairs'
  throw new Refused('bad-entrants', rule)
}

/** Checks who is entering, and gives each a name of their own. */
export function admit(
  store: Transaction,
  shape: Shape,
  entrants: readonly (readonly Sitter[])[],
): NewSeat[][] {
  for (const members of entrants) mustBeWhole(shape, members)
  const seats = checkedSeats(store, shape, entrants.flat())
  return entrants.map(({ length }) => seats.splice(0, length))
}

function checkedSeats(store: Transaction, { kind, terms }: Shape, entering: readonly Sitter[]) {
  const { takesComputers } = EVENT_FORMATS[kind]
  const { levels } = matchUnder(terms)
  const names = new Set<string>()
  const sitters = entering.map((sitter): Sitter => {
    if (sitter.kind === 'guest') throw new Refused('bad-entrants', 'Every entrant needs a name')
    if (sitter.kind === 'computer') {
      if (!takesComputers) throw new Refused('bad-entrants', 'A computer cannot enter this event')
      const level = levels.includes(sitter.level) ? sitter.level : levels.at(-1)
      if (level) return { kind: 'computer', level }
      throw new Refused('wrong-dice', 'A computer player cannot roll real dice')
    }
    if (names.has(nameKey(sitter.name))) {
      throw new Refused('already-entered', `${sitter.name.trim()} cannot enter twice`)
    }
    names.add(nameKey(sitter.name))
    return sitter
  })
  return takeSeats(store, sitters)
}

/** Top seed first. People who are level are drawn by lot. */
export function seeded(
  club: Context & WithEntropy,
  entrants: readonly NewSeat[][],
  seeding: Seeding,
  terms: EventTerms,
): readonly NewSeat[][] {
  if (seeding === 'hand') return entrants
  if (seeding === 'random') return shuffled(freshDice(club), entrants)

  const { ratings } = matchUnder(terms)
  // Computers have no rating, so they follow the people.
  const strength = ({ playerId, level }: NewSeat) => {
    if (playerId === null) return LEVELS.indexOf(level!) - LEVELS.length
    if (ratings) return ratingBefore(club.store, playerId, ratings)
    return bestsOf(club.store, playerId)[0]?.score ?? 0
  }
  const ranked = entrants
    .map((members) => ({ members, sum: members.reduce((sum, one) => sum + strength(one), 0) }))
    .sort((a, b) => b.sum - a.sum)
  return [...Map.groupBy(ranked, ({ sum }) => sum).values()].flatMap((level) => {
    const tied = level.map(({ members }) => members)
    const people = tied.flat().some(({ playerId }) => playerId !== null)
    return people && tied.length > 1 ? shuffled(freshDice(club), tied) : tied
  })
}

/** The same for those who enter an event that is under way, where a computer's name may be taken. */
export function admitLate(store: Transaction, event: ClubEvent, sitters: readonly Sitter[]) {
  const names = [...event.entrants.values()]
    .flatMap(({ members }) => members)
    .map(({ name }) => name)
  const taken = names.map((name): Sitter => ({ kind: 'player', name }))
  const seats = checkedSeats(store, event.info, sitters)
  const free = namesInSeats([...taken, ...seats.map(sitterIn)]).slice(taken.length)
  return seats.map((seat, index) => (seat.level ? { ...seat, name: free[index]! } : seat))
}

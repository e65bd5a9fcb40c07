import { randomUUID } from 'node:crypto'
import type { EventTerms } from '#shared/events/event'
import { must } from '#shared/result'
import { gameOf, latestLines, type Line } from '../../rules/events/folded'
import type { Decided, Fixture } from '../../rules/events/format'
import { leadOf } from '../../rules/events/sides'
import { heroCalled } from '../../rules/hero-run/heroes'
import { leadsOf, saveLeads } from '../../store/events/event-games'
import { deleteGame, insertGame, markVoided, type NewGame } from '../../store/games/games'
import { addRatings } from '../../store/records/ratings'
import type { Transaction } from '../../store/store'
import { tally } from '../../store/records/tallies'
import {
  closeTypedGame,
  moveLatestResult,
  resultNoFor,
  typedGameOf,
  writeTypedScore,
} from '../../store/games/typed-games'
import { FRIENDLY } from '../play/new-game'
import { typedOutcome } from '../play/results'
import { gameById } from '../play/loaded-games'
import { membersOf, termsOf, type ClubEvent } from './event'
import { formatIn } from './fixtures'

// Where typed results count, each has a game with no log, which the records and History read.

type ResultLine = Extract<Line, Decided>

const hasTypedGame = (event: ClubEvent, line: ResultLine) =>
  event.info.terms.countTyped && line.result.how === 'typed' && gameOf(event, line) === null

/** Counts the result that has just been typed in for a fixture. */
export function countTyped(store: Transaction, event: ClubEvent, fixture: Fixture): void {
  if (!event.info.terms.countTyped) return
  for (const line of latestLines(event)) {
    if (!('result' in line) || line.fixture.id !== fixture.id) continue
    const game = score(store, event, line, newTypedGame(store, event, line))
    if (game.rated) addRatings(store, game)
    return
  }
}

/**
 * Brings a line's typed game into step with it, after a correction or a void. Answers whether the
 * ratings must be worked out afresh.
 */
export function recountTyped(store: Transaction, event: ClubEvent, line: Line): boolean {
  if (!('result' in line)) return false
  const { id: entry, at } = line.entry
  const id = typedGameOf(store, entry)
  if (id === undefined) {
    if (!hasTypedGame(event, line)) return false
    score(store, event, line, newTypedGame(store, event, line))
    moveLatestResult(store, resultNoFor(store, event.info.id, entry, at))
    return true
  }
  const game = gameById(store, id)
  tally(store, game, typedOutcome(game), -1)
  if (hasTypedGame(event, line)) score(store, event, line, id)
  else deleteGame(store, id)
  return game.rated
}

function newTypedGame(store: Transaction, event: ClubEvent, { fixture, entry }: ResultLine) {
  const [first, second] = fixture.sides.map((side) => membersOf(event, side))
  const seats = first!.flatMap((member, index) => [member, second![index]!])
  const id = insertGame(store, {
    ...FRIENDLY,
    ...gameUnder(termsOf(event, fixture), fixture, seats),
    uid: randomUUID(),
    seats,
    eventId: event.info.id,
    fixture: fixture.id,
    startedAt: entry.at,
  })
  saveLeads(store, id, [leadOf(fixture.sides[0]), leadOf(fixture.sides[1])])
  closeTypedGame(store, id, entry.id, entry.at)
  return id
}

function gameUnder(
  terms: EventTerms,
  fixture: Fixture,
  seats: NewGame['seats'],
): Pick<NewGame, 'kind' | 'mode' | 'setup' | 'rated'> {
  const players = seats.map(({ name }) => name)
  if (terms.mode === 'race') {
    const heroes = seats.map(() => must(heroCalled(terms.hero)))
    return { kind: 'hero-run', mode: 'race', setup: { players, heroes }, rated: false }
  }
  return {
    kind: 'tennis',
    mode: seats.length === 4 ? 'doubles' : 'singles',
    setup: { players, rules: terms.rules, format: formatIn(terms, fixture.round) },
    rated: terms.rated && seats.every(({ level }) => !level),
  }
}

/** Gives a typed game its line's result, and adds it to the club's sums. */
function score(store: Transaction, { info }: ClubEvent, { entry, result }: ResultLine, id: number) {
  const winners = leadsOf(store, id).indexOf(result.winner)
  const hero = info.terms.mode === 'race' ? info.terms.hero : null
  const seats = gameById(store, id).seats.map((_, seat) => {
    const place = seat % 2 === winners ? 1 : 2
    return { place, hero, score: result.score?.[place - 1] ?? null }
  })
  writeTypedScore(store, id, { kind: 'typed', result }, seats)
  markVoided(store, id, entry.voided)
  const game = gameById(store, id)
  tally(store, game, typedOutcome(game), 1)
  return game
}

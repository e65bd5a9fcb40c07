import { randomUUID } from 'node:crypto'
import { gameOf, latestLines, type Line } from '../../rules/events/folded'
import type { Decided, Fixture } from '../../rules/events/format'
import { leadOf } from '../../rules/events/sides'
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
import { matchOf, membersOf, type ClubEvent } from './event'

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
  const { kind, rated, typed } = matchOf(event, fixture)
  const id = insertGame(store, {
    ...FRIENDLY,
    kind,
    mode: event.info.terms.mode,
    setup: { players: seats.map(({ name }) => name), ...typed.record().rules } as NewGame['setup'],
    rated: rated && seats.every(({ level }) => !level),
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

/** Gives a typed game its line's result, and adds it to the club's sums. */
function score(store: Transaction, event: ClubEvent, line: ResultLine, id: number) {
  const { fixture, entry, result } = line
  const winners = leadsOf(store, id).indexOf(result.winner)
  const { hero } = matchOf(event, fixture).typed.record()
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

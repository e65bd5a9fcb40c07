import { gameOf, latestLines, type Line } from '../../rules/events/folded'
import type { Decided, Fixture } from '../../rules/events/format'
import { leadOf } from '../../rules/events/sides'
import { leadsOf, saveLeads } from '../../store/events/event-games'
import { deleteGame, markVoided } from '../../store/games/games'
import { addRatings } from '../../store/records/ratings'
import type { Transaction } from '../../store/store'
import { moveLatestResult, resultNoFor, typedGameOf } from '../../store/games/typed-games'
import { retally } from '../play/results'
import { insertTypedGame, scoreTypedGame } from '../play/typed-games'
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
  if (hasTypedGame(event, line)) return score(store, event, line, id).rated
  const { rated } = gameById(store, id)
  retally(store, id, () => markVoided(store, id, true))
  deleteGame(store, id)
  return rated
}

function newTypedGame(store: Transaction, event: ClubEvent, { fixture, entry }: ResultLine) {
  const id = insertTypedGame(store, matchOf(event, fixture), {
    mode: event.info.terms.mode,
    sides: fixture.sides.map((side) => membersOf(event, side)),
    eventId: event.info.id,
    fixture: fixture.id,
    entry: entry.id,
    at: entry.at,
  })
  saveLeads(store, id, [leadOf(fixture.sides[0]), leadOf(fixture.sides[1])])
  return id
}

/** Gives a typed game its line's result. */
function score(store: Transaction, event: ClubEvent, line: ResultLine, id: number) {
  const { fixture, entry, result } = line
  const winners = leadsOf(store, id).indexOf(result.winner)
  scoreTypedGame(store, matchOf(event, fixture), id, { result, winners, voided: entry.voided })
  return gameById(store, id)
}

import type { Input } from '#shared/contract'
import type { ScoreReading } from '#shared/contract/typing'
import type { MatchResult } from '#shared/events/types'
import type { TypedFriendly } from '#shared/games'
import { Refused, must } from '#shared/result'
import type { Format, TennisSetup } from '#shared/tennis/types'
import { pairName } from '#shared/words'
import { beatText, type NamedResult } from '../../rules/club-log'
import { isWalkover } from '../../rules/events/score-words'
import { matchUnder } from '../../rules/games'
import { writeLine } from '../../store/club-log'
import type { NewSeat, StoredGame } from '../../store/games/games'
import { addRatings, rebuildRatings } from '../../store/records/ratings'
import type { Store } from '../../store/store'
import type { InTransaction } from '../context'
import { gameById } from '../play/loaded-games'
import { takeSeats } from '../play/seating'
import { insertTypedGame, scoreToType, scoreTypedGame, turnedScore } from '../play/typed-games'

// Friendlies that were played away from the screen. With no entrants, a result's winner is a side.

/** Only the format bears on how a score is read. */
const friendly = (format: Format, rated = false) =>
  matchUnder({ mode: 'singles', rules: 'basic', dice: 'app', format, rated })

function resultOf(format: Format, winner: number, score: string): MatchResult {
  if (isWalkover(score))
    throw new Refused('bad-score', 'A friendly that was not played has no result to keep')
  return { winner, how: 'typed', ...must(friendly(format).typed.read(score)) }
}

function namedResult(seats: readonly NewSeat[], result: MatchResult): NamedResult {
  const nameOf = (side: number) =>
    pairName(seats.filter((_, seat) => seat % 2 === side).map(({ name }) => name))
  return { names: [nameOf(result.winner), nameOf(1 - result.winner)], result }
}

/** What `addResult` or `correctFriendly` would record. */
export function readFriendly({ names, format, score }: Input<'readFriendly'>): ScoreReading {
  const turned = turnedScore(friendly(format), score)
  return turned ? { turned } : { text: beatText({ names, result: resultOf(format, 0, score) }) }
}

export function addResult(
  { store, now }: InTransaction,
  { winners, losers, format, score, rated }: Input<'addResult'>,
): number {
  if (winners.length !== losers.length)
    throw new Refused('bad-entrants', 'Each side needs as many players as the other')
  const result = resultOf(format, 0, score)
  const people = takeSeats(
    store,
    [...winners, ...losers].map((name) => ({ kind: 'player', name })),
  )
  const match = friendly(format, rated)
  const at = now()
  const id = insertTypedGame(store, match, {
    mode: winners.length === 2 ? 'doubles' : 'singles',
    sides: [people.slice(0, winners.length), people.slice(winners.length)],
    at,
  })
  scoreTypedGame(store, match, id, { result, winners: 0, voided: false })
  const game = gameById(store, id)
  if (game.rated) addRatings(store, game)
  writeLine(store, at, { type: 'add-friendly', ...namedResult(game.seats, result) }, { gameId: id })
  return id
}

function typedIn({ score, setup, eventId }: StoredGame) {
  if (score.kind !== 'typed' || eventId !== null) return null
  return { format: (setup as TennisSetup).format, result: score.result }
}

/** A friendly as it would be typed, to start a correction from. Null for any other game. */
export function friendlyForm(game: StoredGame): TypedFriendly | null {
  const typed = typedIn(game)
  if (!typed) return null
  const { format, result } = typed
  return { format, winner: result.winner, score: scoreToType(friendly(format), result) }
}

/** It keeps its date and its place in the order of the ratings. A void one counts again. */
export function correctFriendly(
  store: Store,
  { game: id, winner, score, at }: Input<'correctFriendly'> & { at: number },
): void {
  store.transaction((store) => {
    const game = gameById(store, id)
    const typed = typedIn(game)
    if (!typed) throw new Refused('not-allowed', 'That is not a friendly that was typed in')
    const result = resultOf(typed.format, winner, score)
    if (!game.voided && JSON.stringify(result) === JSON.stringify(typed.result)) return
    scoreTypedGame(store, friendly(typed.format), id, { result, winners: winner, voided: false })
    if (game.rated) rebuildRatings(store)
    const [was, is] = [namedResult(game.seats, typed.result), namedResult(game.seats, result)]
    writeLine(store, at, { type: 'correct-friendly', was, is }, { gameId: id })
  })
}

import type { MatchResult } from '#shared/events/types'
import type { Pair, SetScore, Side } from '#shared/tennis/types'
import { isPlayOf, outcomeOf, type Played } from '../../rules/played'
import type { Outcome } from '../../rules/outcome'
import { sidesOf, type Sides } from '../../store/event-games'
import type { StoredGame } from '../../store/games'
import type { Transaction } from '../../store/store'
import type { Match } from '../../rules/tennis/match'
import { otherSide } from '../../rules/tennis/score'
import { eventAt } from './deadlines'
import { enterFixture } from './entries'

/** Hands a finished game to its event, if it has one. */
export function enterEventGame(
  store: Transaction,
  game: StoredGame,
  played: Played,
  at: number,
): void {
  if (game.eventId === null) return
  const outcome = outcomeOf(played)
  const sides = sidesOf(store, game.id)
  const side = winningSide(game, outcome, sides)
  if (side === null) return

  const [winner, loser] = [outcome[side]!, outcome[otherSide(side)]!]
  const tennis = (count: 'sets' | 'games' | 'points'): Pair => [
    winner.tennis![count],
    loser.tennis![count],
  ]
  const counts = isPlayOf('tennis', played)
    ? {
        ...{ sets: tennis('sets'), games: tennis('games'), points: tennis('points') },
        setScores: setsAsTold(played.state, side),
      }
    : { score: [winner.run!.score, loser.run!.score] as const }
  const result: MatchResult = {
    winner: sides[side],
    how: 'played',
    ...counts,
    ...(outcome.some(({ gaveUp }) => gaveUp) && { gaveUp: true }),
  }
  const event = eventAt(store, game.eventId, at)
  enterFixture(store, event, game.fixture!, result, { at, gameId: game.id })
}

/** Null for a tied duel, which leaves its fixture open, to be played again on a new seed. */
function winningSide({ seats }: StoredGame, outcome: Outcome, [even, odd]: Sides): Side | null {
  if (outcome[0]!.place !== outcome[1]!.place) return outcome[0]!.place === 1 ? 0 : 1
  if (seats.some(({ level }) => !level)) return null
  // Two computers play any seed alike and would tie for ever, so the one seeded higher goes on.
  return even < odd ? 0 : 1
}

/** With the winner's games first, and the set that a retirement cut short. */
function setsAsTold({ setup, score }: Match, winner: Side): SetScore[] {
  if (setup.format === 'game') return []
  const told = (pair: Pair): Pair => [pair[winner], pair[otherSide(winner)]]
  const unfinished: SetScore[] = score.games.some(Boolean) ? [{ games: score.games }] : []
  return [...score.sets, ...unfinished].map(({ games, tiebreak }) => ({
    games: told(games),
    ...(tiebreak && { tiebreak: told(tiebreak) }),
  }))
}

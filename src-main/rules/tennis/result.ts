import { hasSets, type Pair, type Side, type TennisEvent } from '#shared/tennis/types'
import { setsText } from '#shared/tennis/words'
import type { Outcome } from '../outcome'
import { pointsShown } from './calls'
import { rollsOf } from './held/hands'
import { toPlay, type Match } from './match'
import { setsWon, sideOf } from './score'

/** The score in a line: the winner's first, or side 0's while the match goes on. */
export function scoreLine(match: Match, events: readonly TennisEvent[]): string {
  const { setup, score } = match
  const side = score.winner ?? 0
  const told = (pair: readonly (string | number)[]) =>
    (side === 0 ? pair : pair.toReversed()).join('-')
  if (score.winner !== null && match.retired === null) {
    const points: Pair = [pointsWon(events, 0), pointsWon(events, 1)]
    return hasSets(setup.format) ? setsText(score.sets, side) : `${told(points)} on points`
  }
  const parts = [
    setsText(score.sets, side),
    hasSets(setup.format) && told(score.games),
    (!hasSets(setup.format) || score.points.some(Boolean)) && told(pointsShown(setup, score)),
    match.retired !== null && 'retired',
  ]
  return parts.filter(Boolean).join(' ')
}

export function outcomeOf(match: Match, events: readonly TennisEvent[]): Outcome {
  const { sets, games, winner } = match.score
  return match.setup.players.map((_, seat) => {
    const side = sideOf(seat)
    const own = events
      .filter((event) => event.type === 'stroke')
      .filter((event) => event.seat === seat)
    return {
      place: side === winner ? 1 : 2,
      gaveUp: match.retired === seat,
      die: 20,
      side,
      tennis: {
        sets: setsWon(sets, side),
        games: sets.reduce((sum, set) => sum + set.games[side], games[side]),
        points: pointsWon(events, side),
        strokes: own.map(({ stroke, outcome }) => ({
          name: 'serve' in stroke ? ('serve' as const) : stroke.shot,
          landed: outcome === 'in',
        })),
      },
      rolls: rollsOf(match.setup, events, seat),
    }
  })
}

/** Where the match stands, as the `replay` command prints it. */
export function standing(match: Match) {
  const { winner, sets, games, points } = match.score
  return {
    winner,
    sets: sets.map((set) => set.games),
    games: winner === null ? games : [0, 0],
    points: winner === null ? points : [0, 0],
    toPlay: toPlay(match),
    power: match.power,
    damage: match.damage,
    ...(match.held && { held: match.held }),
  }
}

function pointsWon(events: readonly TennisEvent[], side: Side): number {
  return events.filter((event) => event.type === 'point' && event.side === side).length
}

import { hasSets, type Pair, type Side, type TennisCue } from '#shared/tennis/types'
import { setsText } from '#shared/tennis/words'
import type { Outcome } from '../outcome'
import { pointsShown } from './calls'
import { rollsOf } from './held/hands'
import { toPlay, type Match } from './match'
import { setsWon, sideOf } from './score'

/** The score in a line: the winner's first, or side 0's while the match goes on. */
export function scoreLine(match: Match, cues: readonly TennisCue[], first: Side = 0): string {
  const { setup, score } = match
  const side = score.winner ?? first
  const told = (pair: readonly (string | number)[]) =>
    (side === 0 ? pair : pair.toReversed()).join('-')
  if (score.winner !== null && match.retired === null) {
    const points: Pair = [pointsWon(cues, 0), pointsWon(cues, 1)]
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

export function outcomeOf(match: Match, cues: readonly TennisCue[]): Outcome {
  const { sets, games, winner } = match.score
  return match.setup.players.map((_, seat) => {
    const side = sideOf(seat)
    const own = cues.filter((cue) => cue.type === 'stroke').filter((cue) => cue.seat === seat)
    return {
      place: side === winner ? 1 : 2,
      gaveUp: match.retired === seat,
      die: 20,
      side,
      tennis: {
        sets: setsWon(sets, side),
        games: sets.reduce((sum, set) => sum + set.games[side], games[side]),
        points: pointsWon(cues, side),
        strokes: own.map(({ stroke, outcome }) => ({
          name: 'serve' in stroke ? ('serve' as const) : stroke.shot,
          landed: outcome === 'in',
        })),
      },
      rolls: rollsOf(match.setup, cues, seat),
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

function pointsWon(cues: readonly TennisCue[], side: Side): number {
  return cues.filter((cue) => cue.type === 'point' && cue.side === side).length
}

import { type Side, type TennisCue } from '#shared/tennis/types'
import type { Outcome } from '../outcome'
import { rollsOf } from './held/hands'
import { toPlay, type Match } from './match'
import { setsWon, sideOf } from './score'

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

export function pointsWon(cues: readonly TennisCue[], side: Side): number {
  return cues.filter((cue) => cue.type === 'point' && cue.side === side).length
}

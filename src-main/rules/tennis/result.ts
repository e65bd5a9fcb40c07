import type { Shot, Side, StrokeCue, TennisCue } from '#shared/tennis/types'
import type { Outcome } from '../outcome'
import { rollsOf } from './held/hands'
import { toPlay, type Match } from './match'
import { setsWon, sideOf } from './score'

export function outcomeOf(match: Match, cues: readonly TennisCue[]): Outcome {
  const { sets, games, winner } = match.score
  const strokes = cues.filter((cue) => cue.type === 'stroke')
  const points = ([0, 1] as const).map((side) => pointsWon(cues, side))
  return match.setup.players.map((_, seat) => {
    const side = sideOf(seat)
    const own = strokes.filter((cue) => cue.seat === seat)
    return {
      place: side === winner ? 1 : 2,
      gaveUp: match.retired === seat,
      die: 20,
      side,
      tennis: {
        sets: setsWon(sets, side),
        games: sets.reduce((sum, set) => sum + set.games[side], games[side]),
        points: points[side]!,
        strokes: triesIn(own),
      },
      rolls: rollsOf(match.setup, own, seat),
    }
  })
}

function triesIn(strokes: readonly StrokeCue[]) {
  const tries: { name: Shot | 'serve'; tried: number; landed: number }[] = []
  for (const { stroke, outcome } of strokes) {
    const name = 'serve' in stroke ? 'serve' : stroke.shot
    let kind = tries.find((each) => each.name === name)
    if (!kind) tries.push((kind = { name, tried: 0, landed: 0 }))
    kind.tried++
    if (outcome === 'in') kind.landed++
  }
  return tries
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

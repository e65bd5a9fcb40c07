import { SHOTS, type Stroke } from '#shared/tennis/types'
import { toPlay, whyNot, type Match } from './match'
import { rulebookOf } from './rule-sets'
import { otherSide, sideOf } from './score'

const EFFECTS = [{}, { calm: true }, { press: true }, { calm: true, press: true }]

/** Every stroke that the player to move may choose. */
export function legalStrokes(match: Match): Stroke[] {
  const seat = toPlay(match)
  if (seat === null) return []
  const rival = otherSide(sideOf(seat))
  const aims = match.setup.players.length === 4 ? [{ aim: rival }, { aim: rival + 2 }] : [{}]
  const plain: Stroke[] = match.ball
    ? SHOTS.flatMap((shot) => aims.map((aim) => ({ shot, ...aim })))
    : rulebookOf(match.setup).serves.map((serve) => ({ serve }))
  return plain
    .flatMap((stroke) => EFFECTS.map((effects) => ({ ...stroke, ...effects })))
    .filter((stroke) => !whyNot(match, stroke))
}

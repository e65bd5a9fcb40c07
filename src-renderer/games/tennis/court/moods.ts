import type { TennisView } from '#shared/tennis/view'
import type { Mood } from '../../../faces/moods'
import type { Scene } from './scene'

/** How a seat takes the latest stroke. A die in the air gives nothing away. */
export function moodOnCourt(
  { latest, winner }: Pick<TennisView, 'latest' | 'winner'>,
  scene: Pick<Scene, 'stroke' | 'rolling'>,
  seat: number,
): Mood {
  if (scene.rolling) return 'calm'
  const stroke = scene.stroke ?? latest.find((cue) => cue.type === 'stroke')
  const own = stroke?.seat === seat
  if (own && stroke.outcome === 'broke') return 'hurt'
  if (winner !== null) return winner === seat % 2 ? 'cheering' : 'glum'
  if (!stroke) return 'calm'
  if (stroke.outcome === 'in') return own && stroke.roll === 20 ? 'cheering' : 'calm'
  if (own) return 'glum'
  return stroke.seat % 2 === seat % 2 ? 'calm' : 'cheering'
}

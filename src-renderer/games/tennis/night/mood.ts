import type { Side } from '#shared/tennis/types'
import type { TennisView } from '#shared/tennis/view'
import type { Mood } from '../../../faces/moods'
import type { Scene } from '../court/scene'

/** How someone who backs a side takes the latest stroke. A die in the air gives nothing away. */
export function moodOfBacker(
  { latest, winner }: Pick<TennisView, 'latest' | 'winner'>,
  scene: Pick<Scene, 'stroke' | 'rolling'>,
  backs: Side | null,
): Mood {
  if (backs === null || scene.rolling) return 'calm'
  if (winner !== null) return winner === backs ? 'cheering' : 'glum'
  const stroke = scene.stroke ?? latest.find((cue) => cue.type === 'stroke')
  if (!stroke || stroke.outcome === 'in') return 'calm'
  return stroke.seat % 2 === backs ? 'glum' : 'cheering'
}

import type { TennisView } from '#shared/tennis/view'
import type { Mood } from '../../../faces/moods'
import { fallOnCourt, type Scene } from './scene'

/** How a seat takes the latest stroke. A die in the air gives nothing away. */
export function moodOnCourt(
  board: Pick<TennisView, 'latest' | 'winner' | 'fall'>,
  scene: Pick<Scene, 'stroke' | 'rolling' | 'fall'>,
  seat: number,
): Mood {
  const { latest, winner } = board
  const fall = fallOnCourt(board, scene)
  // A rival goes for a pet shot with glee, and winces if it fails.
  const falling = fall?.fresh && fall.seat === seat
  if (scene.rolling) return falling ? 'cheering' : 'calm'
  const stroke = scene.stroke ?? latest.find((cue) => cue.type === 'stroke')
  const own = stroke?.seat === seat
  if (own && stroke.outcome === 'broke') return 'hurt'
  if (winner !== null) return winner === seat % 2 ? 'cheering' : 'glum'
  if (!stroke) return 'calm'
  if (falling) return stroke.outcome === 'in' ? 'cheering' : 'hurt'
  if (stroke.outcome === 'in') return own && stroke.roll === 20 ? 'cheering' : 'calm'
  if (own) return 'glum'
  return stroke.seat % 2 === seat % 2 ? 'calm' : 'cheering'
}

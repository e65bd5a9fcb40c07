import type { Moment } from './MomentBanner.vue'
import type { Show } from './show'

/** Puts up a call that stays over the new position, and holds nobody back from playing on. */
export function linger(scene: { call: Moment | null }, { pace }: Show, call: Moment): void {
  if (pace === 0) return
  scene.call = call
  setTimeout(() => scene.call === call && (scene.call = null), 1400 * pace)
}

import { useEventListener } from '@vueuse/core'
import type { Moment } from './MomentBanner.vue'
import type { Show } from './show'

/** Puts up a call that stays over the new position for a moment, or until the next input. */
export function linger(scene: { call: Moment | null }, { pace }: Show, call: Moment): void {
  if (pace === 0) return
  scene.call = call
  const stopListening = useEventListener(['keydown', 'pointerdown'], end, { capture: true })
  setTimeout(end, 1400 * pace)

  function end(): void {
    stopListening()
    if (scene.call === call) scene.call = null
  }
}

import { useEventListener } from '@vueuse/core'
import { reactive, ref, shallowRef } from 'vue'
import type { Die } from '#shared/hero-run/types'
import type { Hand, Target } from './hand'

/** Any less, in pixels, is a click with an unsteady hand. */
const THRESHOLD = 6

function targetAt({ clientX, clientY }: PointerEvent): Target | null {
  const name = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-target]')
    ?.dataset.target
  return name === undefined ? null : name === 'bucket' ? name : Number(name)
}

/** Dragging a die from the tray or a rectangle. Dropped anywhere else, it goes to the tray. */
export function useDrag(hand: Hand) {
  const die = shallowRef<Die | null>(null)
  const x = ref(0)
  const y = ref(0)
  let grip: { die: Die; from: number | null; x: number; y: number } | null = null

  function begin(event: PointerEvent, gripped: Die, from: number | null = null): void {
    if (event.button === 0 && hand.active)
      grip = { die: gripped, from, x: event.clientX, y: event.clientY }
  }

  function end(): void {
    if (die.value) hand.picked = hand.nearTarget = null
    grip = die.value = null
  }

  useEventListener(window, 'pointermove', (event) => {
    if (
      !grip ||
      (!die.value && Math.hypot(event.clientX - grip.x, event.clientY - grip.y) < THRESHOLD)
    )
      return
    die.value = grip.die
    hand.aim.cancel()
    x.value = event.clientX
    y.value = event.clientY
    Object.assign(hand, { picked: grip.die.id, selected: null, nearTarget: targetAt(event) })
  })

  useEventListener(window, 'pointerup', (event) => {
    const dropped = die.value && grip
    end()
    if (dropped) void hand.drop(dropped.die.id, dropped.from, targetAt(event))
  })

  useEventListener(window, 'pointercancel', end)

  return reactive({ die, x, y, begin })
}

export type Drag = ReturnType<typeof useDrag>

import { useEventListener, useRafFn } from '@vueuse/core'
import { shallowRef } from 'vue'
import type { PadButton } from './buttons'
import { padInUse, type Pad } from './in-use'
import { PadReader } from './reader'

interface Listeners {
  pressed(button: PadButton, pad: Pad, now: number): void
  /** A button of a pad whose layout is unknown, and so could mean anything. */
  refused(): void
  unplugged(pad: Pad): void
  /** After each reading. */
  read(): void
}

export const keyOf = ({ index, id }: Pad) => `${index} ${id}`

const connected = () => navigator.getGamepads().filter((pad) => pad?.connected) as Gamepad[]

/** Reads the pads on every frame, for only as long as one is connected. Gives those it can use. */
export function usePolling(on: Listeners) {
  const pads = shallowRef<readonly Pad[]>([])
  const readers = new Map<string, PadReader>()

  function notePads(found: readonly Gamepad[]): void {
    const usable = found.filter(({ mapping }) => mapping === 'standard')
    const keys = usable.map(keyOf)
    if (keys.join() === pads.value.map(keyOf).join()) return
    const gone = pads.value.filter((pad) => !keys.includes(keyOf(pad)))
    pads.value = usable.map(({ index, id }) => ({ index, id }))
    for (const pad of gone) {
      readers.delete(keyOf(pad))
      if (padInUse.value && keyOf(padInUse.value) === keyOf(pad))
        padInUse.value = pads.value[0] ?? null
      on.unplugged(pad)
    }
  }

  const { pause, resume } = useRafFn(({ timestamp }) => {
    const found = connected()
    notePads(found)
    for (const reading of found) {
      const key = keyOf(reading)
      if (!readers.has(key)) readers.set(key, new PadReader())
      const presses = readers.get(key)!.read(reading, timestamp)
      // Unlike keys, a pad's buttons reach a window that is behind another game's.
      if (presses.length === 0 || !document.hasFocus()) continue
      const pad = pads.value.find((each) => keyOf(each) === key)
      if (!pad) on.refused()
      else {
        padInUse.value = pad
        for (const button of presses) on.pressed(button, pad, timestamp)
      }
    }
    on.read()
    if (found.length === 0) pause()
  })

  useEventListener(window, 'gamepadconnected', resume)
  useEventListener(
    window,
    ['keydown', 'pointerdown'],
    ({ isTrusted }) => isTrusted && (padInUse.value = null),
    { capture: true },
  )
  return pads
}

export function rumble({ index }: Pad): void {
  const shake = { duration: 140, weakMagnitude: 0.7, strongMagnitude: 0.3 }
  // A pad with no motor has no actuator, or refuses the effect.
  navigator
    .getGamepads()
    [index]?.vibrationActuator?.playEffect('dual-rumble', shake)
    .catch(() => {})
}

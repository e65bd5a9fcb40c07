import { refAutoReset, useEventListener } from '@vueuse/core'
import { onScopeDispose, ref, watch } from 'vue'
import { attempt } from './bridge'

const AWAKE_FOR_MS = 30 * 60_000

/** A gamepad's press, which the system does not count as use, ends in one of these too. */
const USES = ['keydown', 'pointerdown', 'click']

/** How many of the screens that are showing want the display awake. */
const screens = ref(0)

/** Keeps the display awake while the calling screen is showing, and has been used lately. */
export function useStayAwake(): void {
  screens.value++
  onScopeDispose(() => screens.value--)
}

/** It listens from the start, since the press that opens a screen is the first use of it. */
export function listenForUse(): void {
  const usedLately = refAutoReset(false, AWAKE_FOR_MS)
  useEventListener(window, USES, () => (usedLately.value = true), { capture: true })
  watch(
    () => screens.value > 0 && usedLately.value,
    (awake) => attempt('keepAwake', { awake }),
  )
}

import { useEventListener } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { call } from '../services/bridge'
import { useSettings } from '../services/settings'
import { inDialog } from '../ui/focus'
import { useGame } from './store'

/** Long enough to see whose turn it is. */
const THINKING_MS = 320

/** Has each computer player move when its turn comes. */
export function useComputerTurns(): void {
  const game = useGame()
  const settings = useSettings()
  /** After a refusal, such as a full disk, it waits for the player rather than trying for ever. */
  const stalled = ref(false)
  useEventListener(window, ['click', 'keydown'], () => (stalled.value = false))

  const due = computed(
    () => Boolean(game.seatToPlay?.level) && !game.busy && !stalled.value && game.at,
  )

  async function play(): Promise<void> {
    if (inDialog() || !(await game.move((at) => call('playComputer', at)))) {
      stalled.value = true
    }
  }

  watch(due, (at, _, onCleanup) => {
    if (!at) return
    const timer = setTimeout(play, game.hurrying ? 0 : THINKING_MS * settings.pace)
    onCleanup(() => clearTimeout(timer))
  })
}

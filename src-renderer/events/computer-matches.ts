import { computed, onBeforeUnmount, ref } from 'vue'
import { call } from '../services/bridge'
import { useEvent } from './context'

/** Plays the matches between computers off the screen, a move at a time, so that it can stop. */
export function useComputerMatches() {
  const { view, reload } = useEvent()
  const ready = computed(() => view.value.computerFixtures)
  const running = ref(false)
  /** The match being played, with its score so far. */
  const progress = ref('')
  let wanted = false

  async function playOut(fixture: number): Promise<boolean> {
    let result = await call('playFixture', { event: view.value.id, fixture })
    while (wanted && result.ok && !result.value.over) {
      const { id, position, seats, summary } = result.value
      progress.value = `${seats[0]!.name} v ${seats[1]!.name}: ${summary}`
      result = await call('playComputer', { game: id, position })
    }
    return result.ok
  }

  async function toggle(): Promise<void> {
    wanted = !running.value
    if (running.value) return
    running.value = true
    while (wanted && ready.value.length > 0) {
      if (!(await playOut(ready.value[0]!))) wanted = false
      await reload()
    }
    running.value = false
  }

  onBeforeUnmount(() => (wanted = false))
  return { ready, running, progress, toggle }
}

import { reactive, shallowRef } from 'vue'
import type { GameInfo } from '#shared/games'
import { hostOf } from '#shared/tennis/tour'

/** Holds back the first use of the coach in a Tour match until its cost has been accepted. */
export function useCoachWarning(game: () => GameInfo) {
  const waiting = shallowRef<(() => unknown) | null>(null)
  let accepted = false

  function before(help: () => unknown): void {
    const { seats, assisted, imported } = game()
    if (accepted || assisted || imported || !hostOf(seats)) help()
    else waiting.value = help
  }

  const cancel = () => (waiting.value = null)

  function accept(): void {
    accepted = true
    waiting.value?.()
    cancel()
  }

  return reactive({ waiting, before, accept, cancel })
}

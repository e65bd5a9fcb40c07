import { computed, reactive, shallowRef } from 'vue'
import type { GameInfo } from '#shared/games'
import { hostOf } from '#shared/tennis/tour'

/** What the coach's help would cost the players, or null if they have nothing to lose by it. */
function costOfHelp({ seats, assisted, imported, lesson }: GameInfo): string | null {
  if (assisted || imported || lesson) return null
  if (hostOf(seats)) return 'A match won with hints or the chance bar does not advance the Tour.'
  const named = seats.some(({ playerId }) => playerId !== null)
  return named ? 'A match played with hints or the chance bar earns nobody a trophy.' : null
}

/** Holds back the first use of the coach in a match until its cost has been accepted. */
export function useCoachWarning(game: () => GameInfo) {
  const waiting = shallowRef<(() => unknown) | null>(null)
  const cost = computed(() => costOfHelp(game()))
  let accepted = false

  function before(help: () => unknown): void {
    if (accepted || !cost.value) help()
    else waiting.value = help
  }

  const cancel = () => (waiting.value = null)

  function accept(): void {
    accepted = true
    waiting.value?.()
    cancel()
  }

  return reactive({ waiting, cost, before, accept, cancel })
}

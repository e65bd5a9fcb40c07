import { computed, ref } from 'vue'
import type { RoundView } from '#shared/events/tournament'

/** Where a long list of rounds is shown from: the one being played, until the player picks another. */
export function useFirstRound(rounds: () => readonly RoundView[], latest: () => number) {
  const picked = ref<number | null>(null)
  const options = computed(() => rounds().map(({ name }, value) => ({ value, name })))
  const first = computed({
    get() {
      const current = rounds().findIndex(({ matches }) =>
        matches.some(({ status }) => ['waiting', 'ready', 'playing'].includes(status)),
      )
      return picked.value ?? Math.min(current === -1 ? Infinity : current, latest())
    },
    set: (index) => (picked.value = index),
  })
  return { first, options }
}

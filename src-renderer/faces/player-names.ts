import { computed } from 'vue'
import { useRoster } from './looks'

/** The names of everyone who can take a seat. */
export function usePlayerNames() {
  const { players } = useRoster()
  return computed(() =>
    (players.value ?? []).filter(({ retired }) => !retired).map(({ name }) => name),
  )
}

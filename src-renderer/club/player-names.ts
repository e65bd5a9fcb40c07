import { computed } from 'vue'
import { useAnswer } from '../app/bridge'

/** The names of everyone who can take a seat. */
export function usePlayerNames() {
  const { answer } = useAnswer('players')
  return computed(() =>
    (answer.value ?? []).filter(({ retired }) => !retired).map(({ name }) => name),
  )
}

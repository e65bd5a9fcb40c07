import { computed } from 'vue'
import { useAnswer } from '../../services/bridge'

/** The heroes as Classic has them, and each rule set with its own. */
export function useHeroes() {
  const { answer } = useAnswer('catalogue', undefined, { settled: true })
  const ruleSets = computed(() => answer.value?.ruleSets ?? [])
  const heroes = computed(() => ruleSets.value[0]?.heroes ?? [])
  const heroName = (id: string) => heroes.value.find((hero) => hero.id === id)?.name ?? id
  return { heroes, ruleSets, heroName }
}

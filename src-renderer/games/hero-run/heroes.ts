import { computed } from 'vue'
import { useAnswer } from '../../app/bridge'

export function useHeroes() {
  const { answer } = useAnswer('catalogue')
  const heroes = computed(() => answer.value?.heroes ?? [])
  const heroName = (id: string) => heroes.value.find((hero) => hero.id === id)?.name ?? id
  return { heroes, heroName }
}

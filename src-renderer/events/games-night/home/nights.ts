import { createSharedComposable } from '@vueuse/core'
import { computed } from 'vue'
import { useAnswer } from '../../../services/bridge'

/** The club's nights, the latest first, and the one under way. */
export const useNights = createSharedComposable(() => {
  const { answer: events } = useAnswer('events')
  const nights = computed(() => events.value?.filter(({ kind }) => kind === 'games-night') ?? [])
  const running = computed(() => nights.value.find(({ endedAt }) => endedAt === null))
  return { nights, running }
})

<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { EventView } from '#shared/events/event'
import { useRoster } from '../faces/looks'
import { call } from '../services/bridge'
import { useKept } from '../ui/visits/visits'
import EventRoom from './EventRoom.vue'

const props = defineProps<{ id: number }>()

// Asked for beside the event, the faces are there when it is first drawn.
useRoster()

const router = useRouter()
const view = shallowRef<EventView>()
const round = useKept<number | undefined>('round', undefined)

async function reload(): Promise<void> {
  const { id } = props
  const result = await call('event', { event: id, brief: { round: round.value } })
  if (id !== props.id) return
  if (result.ok) view.value = result.value
  else if (view.value?.id !== id) await router.replace('/events')
}

watch(
  () => props.id,
  () => (round.value = undefined),
)
watch([() => props.id, round], reload, { immediate: true })
// A deadline or a wait for a rematch can run out while the page is open.
useIntervalFn(() => view.value?.endedAt === null && reload(), 60_000)
</script>

<template>
  <EventRoom v-if="view" :key="view.id" v-model:round="round" :view :reload />
</template>

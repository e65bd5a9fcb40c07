<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { ListedEvent } from '#shared/events/event'
import type { Sitter } from '#shared/games'
import { LEVEL_NAMES } from '#shared/tennis/coach'
import { useAnswer } from '../../services/bridge'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import SelectField from '../../ui/SelectField.vue'
import { inStandingOrder, sortedLike } from './sequels'

/** Seeds from another event's standings: its own people, or those who are `listed` already. */
const props = defineProps<{ events: readonly ListedEvent[]; first?: number; listed: Sitter[][] }>()
defineEmits<{ close: []; seed: [entrants: Sitter[][]] }>()

const LISTED = 0
const TOPS = [2, 4, 6, 8, 12, 16, 32]

const event = ref(props.first ?? props.events[0]!.id)
const { answer: view } = useAnswer('event', () => ({ event: event.value, brief: {} }), {
  settled: true,
})
const order = computed(() =>
  view.value
    ? inStandingOrder(
        view.value,
        view.value.standings.filter(({ withdrawn }) => !withdrawn),
      )
    : [],
)

const options = computed(() => [
  ...(props.listed.length > 0 ? [{ value: LISTED, name: 'Those on the list' }] : []),
  { value: Infinity, name: `All ${order.value.length} of them` },
  ...TOPS.filter((top) => top < order.value.length).map((value) => ({
    value,
    name: `Its top ${value}`,
  })),
])
const who = ref(props.first === undefined ? options.value[0]!.value : Infinity)
watch(event, () => (who.value = options.value[0]!.value))

const seeded = computed(() =>
  who.value === LISTED ? sortedLike(props.listed, order.value) : order.value.slice(0, who.value),
)
const nameOf = (one: Sitter) =>
  'level' in one ? LEVEL_NAMES[one.level] : 'name' in one && one.name
</script>

<template>
  <AppDialog title="Seed from standings" @close="$emit('close')" @submit="$emit('seed', seeded)">
    <SelectField
      v-model="event"
      label="Event"
      :options="events.map(({ id, name }) => ({ value: id, name }))"
    />
    <SelectField v-model="who" label="Who plays" :options />
    <ol aria-label="Seeds">
      <li v-for="(members, index) in seeded" :key="index">
        <span class="soft">{{ index + 1 }}</span> {{ members.map(nameOf).join(' & ') }}
      </li>
    </ol>
    <p v-if="who !== LISTED && listed.length > 0" class="soft">They take the place of the list.</p>
    <template #actions>
      <AppButton tone="primary" submit :disabled="view?.id !== event">Seed them</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
ol {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-4);
}
</style>

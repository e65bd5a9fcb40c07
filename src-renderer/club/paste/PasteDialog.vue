<script setup lang="ts">
import { computed, nextTick, onMounted, reactive, ref, useTemplateRef, watch } from 'vue'
import type { Result } from '#shared/result'
import { count } from '#shared/words'
import { oneAtATime } from '../../services/one-at-a-time'
import { useRoster } from '../../faces/looks'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import PastedRows from './PastedRows.vue'
import { entrantsOf, previewOf } from './preview'
import { readList } from './readings'

const props = defineProps<{
  size: number
  present: readonly string[]
  room?: number
  add: (entrants: string[][]) => void | Promise<Result<unknown> | null>
}>()
const emit = defineEmits<{ close: [] }>()
const text = defineModel<string>({ required: true })

const { called } = useRoster()
const picked = ref<number | null>(null)
const ticks = reactive(new Map<number, boolean>())
const refusal = ref('')

const read = computed(() =>
  text.value.trim() ? readList(text.value, props.size > 1, (name) => Boolean(called(name))) : null,
)
const list = computed(() => (read.value?.ok ? read.value.value : null))
const chosen = computed({
  get: () => picked.value ?? (list.value?.sure ? 0 : null),
  set: (index) => (picked.value = index),
})
const options = computed(() =>
  (list.value?.readings ?? []).map(({ name, lines }, value) => ({
    value,
    name,
    note: lines
      .filter(({ heading }) => !heading)
      .slice(0, 2)
      .map(({ names }) => names.join(' & ').slice(0, 30))
      .join(', '),
  })),
)
const rows = computed(() => {
  const lines = chosen.value === null ? [] : (list.value?.readings[chosen.value]?.lines ?? [])
  return previewOf(lines, ticks, { called, present: props.present })
})
const entrants = computed(() => entrantsOf(rows.value, props.size))
const counted = (amount: number) => count(amount, props.size > 1 ? 'pair' : 'name')

const obstacle = computed(() => {
  if (read.value?.ok === false) return read.value.message
  const over = entrants.value.length - (props.room ?? Infinity)
  return over > 0 ? `There is room for ${counted(props.room!)} more: untick ${over}` : ''
})
const ready = computed(() => entrants.value.length > 0 && !obstacle.value)

watch(text, () => (picked.value = null))
watch([text, chosen], () => ticks.clear())
watch(rows, () => (refusal.value = ''))

const submit = oneAtATime(async () => {
  if (!ready.value) return
  const result = await props.add(entrants.value)
  if (result?.ok === false) refusal.value = result.message
  else if (result !== null) emit('close')
})

// After a paste that needs no second look, Enter is all that is left to press.
const addButton = useTemplateRef<{ $el: HTMLElement }>('addButton')
const field = useTemplateRef('field')
onMounted(async () => {
  await nextTick()
  field.value!.scrollTo(0, 0)
  if (ready.value) addButton.value!.$el.focus()
})
</script>

<template>
  <AppDialog
    title="Paste a list"
    wide
    :problem="obstacle || refusal"
    @close="$emit('close')"
    @submit="submit"
  >
    <div class="halves">
      <label class="field">
        <span class="caption">From a spreadsheet, a mail or a chat</span>
        <textarea
          ref="field"
          v-model="text"
          wrap="off"
          placeholder="Paste it here, or type a name a line"
        />
      </label>
      <PastedRows :rows @tick="(index, kept) => ticks.set(index, kept)">
        {{
          list
            ? 'This list can be read in more than one way. Choose below.'
            : 'The names appear here, in order. Nobody is added until you say so.'
        }}
      </PastedRows>
    </div>
    <ChoiceGroup
      v-if="options.length > 1"
      v-model="chosen"
      class="readings"
      label="Which are the names?"
      :options
    />
    <template #actions>
      <div class="extra"><slot /></div>
      <AppButton ref="addButton" tone="primary" icon="plus" :disabled="!ready" submit
        >Add {{ entrants.length > 0 ? counted(entrants.length) : 'them' }}</AppButton
      >
    </template>
  </AppDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template: clamp(9rem, 100vh - 21rem, 32rem) / 2fr 3fr;
  gap: var(--space-4);
}

textarea {
  flex: auto;
  padding: var(--space-2) var(--space-3);
  border: 0.1rem solid var(--edge);
  border-radius: var(--radius);
  background: var(--well);
  color: inherit;
  font: inherit;
  resize: none;
}

textarea::placeholder {
  color: var(--text-soft);
}

.readings :deep(.options) {
  flex-wrap: wrap;
}

.extra {
  flex: auto;
}
</style>

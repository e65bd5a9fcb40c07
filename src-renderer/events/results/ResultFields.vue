<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, nextTick, onMounted, useTemplateRef } from 'vue'
import type { Input } from '#shared/contract'
import type { EntrantId, Sides } from '#shared/events/types'
import { pairName } from '#shared/words'
import { attempt } from '../../services/bridge'
import AppButton from '../../ui/AppButton.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { useEvent } from '../context'

/** Who won and by what score, with what the app makes of it. */
const props = defineProps<{
  label: string
  of: Input<'readScore'>['of']
  sides: Sides
  /** Null where naming the winner is enough. */
  example: string | null
  winnerOnly?: boolean
  /** What the dialog is saying already. */
  problem: string
}>()

const winner = defineModel<EntrantId>('winner', { required: true })
const score = defineModel<string>('score', { required: true })

const { view, nameOf } = useEvent()
const options = computed(() =>
  props.sides.map((side) => ({ value: side[0]!, name: pairName(side.map(nameOf)) })),
)

const read = computedAsync(() =>
  attempt('readScore', {
    event: view.value.id,
    of: props.of,
    winner: winner.value,
    score: score.value,
  }),
)
const reading = computed(() => (read.value?.ok ? read.value.value : {}))
const hint = computed(() => {
  if (read.value?.ok !== false || read.value.message === props.problem) return ''
  return score.value.trim() ? `${read.value.message}.` : 'Add ret. for a retirement, or type w/o.'
})

const field = useTemplateRef('field')

function settle(side: EntrantId, turned: string): void {
  winner.value = side
  score.value = turned
  field.value!.focus()
}

// On the winner, so that typing a result and pressing Enter cannot press some button instead.
const winners = useTemplateRef<{ $el: HTMLElement }>('winners')
onMounted(async () => {
  // A dialog takes the focus when it opens, which is after its fields are mounted.
  await nextTick()
  winners.value?.$el.querySelector<HTMLElement>(':checked')?.focus()
})
</script>

<template>
  <ChoiceGroup ref="winners" v-model="winner" class="sides" :label :options />
  <slot />
  <div v-if="!winnerOnly" class="field">
    <label class="field">
      <span class="caption">{{
        example ? "Score, the winner's first" : 'Points, if you kept them'
      }}</span>
      <input ref="field" v-model="score" :placeholder="`Such as ${example ?? '4-2'}`" />
    </label>
    <div class="reading row" aria-live="polite">
      <b v-if="reading.text" class="good">{{ reading.text }}</b>
      <template v-else-if="reading.turned">
        <b>That is a loser's score. Who won?</b>
        <AppButton
          v-for="{ value, name } in options"
          :key="value"
          small
          @click="settle(value, reading.turned)"
          >{{ name }} won {{ reading.turned }}</AppButton
        >
      </template>
      <span v-else class="soft">{{ hint }}</span>
    </div>
  </div>
</template>

<style scoped>
.sides :deep(label) {
  flex: 1;
  overflow-wrap: anywhere;
}

/* Always as tall as a line, so that the dialog does not jump as a score is typed. */
.reading {
  gap: var(--space-1) var(--space-2);
  min-height: 2rem;
}
</style>

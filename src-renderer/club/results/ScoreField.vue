<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { ScoreReading } from '#shared/contract/typing'
import type { Result } from '#shared/result'
import AppButton from '../../ui/AppButton.vue'

/** A typed score, with what the app makes of it. */
const props = defineProps<{
  read?: Result<ScoreReading>
  /** The two sides' names. */
  sides: readonly string[]
  /** Null where naming the winner is enough. */
  example: string | null
  /** What else can be typed. */
  tip: string
  /** What the dialog is saying already. */
  problem: string
}>()

const score = defineModel<string>({ required: true })
/** A loser's score has been turned round, and the side with this index chosen as the winner. */
const emit = defineEmits<{ won: [side: number] }>()

const reading = computed(() => (props.read?.ok ? props.read.value : {}))
const hint = computed(() => {
  if (props.read?.ok !== false || props.read.message === props.problem) return ''
  return score.value.trim() ? `${props.read.message}.` : props.tip
})

const field = useTemplateRef('field')

// A score that is refused is the next thing to type.
watch(
  () => props.problem,
  (problem) => props.read?.ok === false && props.read.message === problem && field.value!.focus(),
)

function settle(side: number, turned: string): void {
  emit('won', side)
  score.value = turned
  field.value!.focus()
}
</script>

<template>
  <div class="field">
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
          v-for="(name, side) in sides"
          :key="side"
          small
          @click="settle(side, reading.turned)"
          >{{ name }} won {{ reading.turned }}</AppButton
        >
      </template>
      <span v-else class="soft">{{ hint }}</span>
    </div>
  </div>
</template>

<style scoped>
/* Always as tall as a line, so that the dialog does not jump as a score is typed. */
.reading {
  gap: var(--space-1) var(--space-2);
  min-height: 2rem;
}
</style>

<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, nextTick, onMounted, useTemplateRef } from 'vue'
import type { Input } from '#shared/contract'
import type { EntrantId, Sides } from '#shared/events/types'
import { pairName } from '#shared/words'
import { attempt } from '../../services/bridge'
import ScoreField from '../../club/results/ScoreField.vue'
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
  <ScoreField
    v-if="!winnerOnly"
    v-model="score"
    :read
    :sides="options.map(({ name }) => name)"
    :example
    tip="Add ret. for a retirement, or type w/o."
    :problem
    @won="winner = options[$event]!.value"
  />
</template>

<style scoped>
.sides :deep(label) {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>

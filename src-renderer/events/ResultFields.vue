<script setup lang="ts">
import { computed, nextTick, onMounted, useTemplateRef } from 'vue'
import type { EntrantId, Sides } from '#shared/events/types'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import { useEvent } from './context'

/** Who won and, given an `example`, by what score. */
const props = defineProps<{ label: string; sides: Sides; example: string | null }>()

const winner = defineModel<EntrantId>('winner', { required: true })
const score = defineModel<string>('score', { required: true })

const { nameOf } = useEvent()
const options = computed(() =>
  props.sides.map((side) => ({ value: side[0]!, name: side.map(nameOf).join(' & ') })),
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
  <label v-if="example" class="field">
    <span class="caption">Score, the winner's first</span>
    <input v-model="score" :placeholder="`Such as ${example}`" />
  </label>
</template>

<style scoped>
.sides :deep(label) {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>

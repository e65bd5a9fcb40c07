<script setup lang="ts">
import { computed } from 'vue'
import type { RuleSetCard } from '#shared/hero-run/progress'
import ChoiceGroup from '../../../ui/ChoiceGroup.vue'
import { rulesAt } from './rank-rules'

const props = defineProps<{ ranks: RuleSetCard['ranks']; open: number }>()

const chosen = defineModel<number>({ required: true })
const options = computed(() =>
  props.ranks.map(({ rank }) => ({
    value: rank,
    name: `Rank ${rank}`,
    disabled: rank > props.open,
  })),
)
</script>

<template>
  <div class="field">
    <ChoiceGroup v-model="chosen" label="Rank" hide-label :options />
    <p>
      <b>{{ ranks[chosen - 1]?.name }}.</b> {{ rulesAt(ranks, chosen) }}
      <span v-if="chosen === open && open < ranks.length"
        >A named player's win opens the next.</span
      >
    </p>
  </div>
</template>

<style scoped>
p {
  font-size: var(--size-xs);
  line-height: 1.2;
}

span {
  color: var(--text-soft);
}
</style>

<script setup lang="ts">
import type { Contribution, EffectCard } from '#shared/hero-run/effects'
import EffectChip from '../../effects/EffectChip.vue'

/** The rank's rules. They hold in every round and are soon learnt, so they take little room. */
defineProps<{
  rules: readonly EffectCard[]
  effects: readonly Contribution[]
  acting?: readonly string[]
}>()
</script>

<template>
  <ul class="rank-rules" aria-label="The rank's rules" data-part="hardships">
    <EffectChip
      v-for="rule in rules"
      :key="rule.id"
      kind="trait"
      :card="rule"
      :effect="effects.find(({ id }) => id === rule.id)"
      :acting="acting?.includes(rule.id)"
    />
  </ul>
</template>

<style scoped>
.rank-rules {
  --token: 2rem;

  position: absolute;
  top: 0.45rem;
  left: calc(var(--margin) - 0.5rem);
  display: grid;
  gap: 0.75rem;
}

.chip {
  outline-color: #fff;
}

.rank-rules :deep(.rule) {
  inset: 0 auto auto calc(100% + 0.5rem);
  translate: none;
}

.rank-rules :deep(.doing) {
  left: -0.3rem;
  translate: none;
}
</style>

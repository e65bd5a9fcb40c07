<script setup lang="ts">
import type { Contribution, RelicCard } from '#shared/hero-run/effects'
import EffectChip from './EffectChip.vue'

/** A hero's relics. `acting` names those to light up. */
defineProps<{
  relics: readonly RelicCard[]
  slots?: number
  effects?: readonly Contribution[]
  acting?: readonly string[]
}>()
</script>

<template>
  <ul class="relics" :class="{ six: (slots ?? 0) > 5 }" aria-label="Relics" data-part="relics">
    <EffectChip
      v-for="relic in relics"
      :key="relic.name"
      kind="relic"
      :card="relic"
      :effect="effects?.find(({ id }) => id === relic.id)"
      :acting="acting?.includes(relic.id)"
    >
      <b v-if="relic.grown" class="grown">{{ relic.grown }}</b>
    </EffectChip>
    <li
      v-for="free in Math.max(0, (slots ?? 0) - relics.length)"
      :key="free"
      class="free"
      aria-hidden="true"
    />
  </ul>
</template>

<style scoped>
.relics {
  display: flex;
  flex: none;
  gap: calc(0.4 * var(--token));
}

/* Six take the room of five. */
.six {
  align-self: center;
  zoom: 0.83;
}

.free {
  flex: none;
  width: var(--token);
  height: var(--token);
  border: 0.1rem dashed var(--edge);
  border-radius: 50%;
  opacity: 0.6;
  scale: 0.9;
}

/* An upgraded relic's plus makes way for what it has grown to. */
.chip:has(.grown) :deep(.token > svg) {
  top: 34%;
  left: -16%;
}

.grown {
  position: absolute;
  z-index: 2;
  top: 0;
  right: -0.4rem;
  min-width: max-content;
  padding: 0 0.3em;
  border: 0.08rem solid var(--cream);
  border-radius: 0.5em;
  background: var(--ink);
  color: var(--cream);
  font-size: 0.66rem;
  line-height: 1.2;
}
</style>

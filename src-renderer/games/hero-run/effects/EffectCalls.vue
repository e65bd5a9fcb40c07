<script setup lang="ts">
import type { Contribution } from '#shared/hero-run/effects'
import EffectBadge from './EffectBadge.vue'
import EffectToken from './EffectToken.vue'

/** Pops up over its parent as a round is counted: the small effects together, or the big one. */
defineProps<{ effects: readonly Contribution[]; big: boolean }>()
</script>

<template>
  <div class="calls" :class="{ big }" aria-hidden="true" data-calls>
    <p v-for="effect in effects" :key="effect.id" :class="effect.kind">
      <EffectToken :kind="effect.kind" :of="effect" />
      <span
        ><b class="display">{{ effect.name }}</b
        ><EffectBadge :effect
      /></span>
    </p>
  </div>
</template>

<style scoped>
.calls {
  --token: 2.6em;

  position: absolute;
  z-index: 5;
  inset: 0;
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  align-items: center;
  gap: var(--space-2);
  font-size: 1rem;
  pointer-events: none;
}

p {
  display: flex;
  align-items: center;
  gap: 0.45em;
  padding: 0.3em 0.9em 0.3em 0.3em;
  border: 0.11em solid var(--cream);
  border-radius: 2em;
  background: var(--ink);
  color: var(--cream);
  animation: pop calc(0.12s * var(--pace));
}

.big p {
  box-shadow: 0 0 2.5rem 1rem var(--ball);
  font-size: 2rem;
  animation-duration: calc(0.25s * var(--pace));
  rotate: -2deg;
}

.big p.trait {
  box-shadow: 0 0 2.5rem 1rem #ff8a75;
}

span {
  display: grid;
  justify-items: start;
  gap: 0.15em;
}
</style>

<script setup lang="ts">
import type { Contribution } from '#shared/hero-run/effects'
import EffectBadge from './EffectBadge.vue'
import EffectToken from './EffectToken.vue'

/** Pops up over the middle of its parent as a trait or relic acts there. */
defineProps<{ effect: Contribution }>()
</script>

<template>
  <p :key="effect.id" class="call" aria-hidden="true">
    <EffectToken :kind="effect.kind" :of="effect" />
    <span
      ><b class="display">{{ effect.name }}</b
      ><EffectBadge :effect
    /></span>
  </p>
</template>

<style scoped>
.call {
  --token: 3.2rem;

  position: absolute;
  z-index: 5;
  top: 50%;
  left: 50%;
  display: flex;
  align-items: center;
  gap: var(--space-2);
  width: max-content;
  padding: 0.35rem 0.9rem 0.35rem 0.35rem;
  border: 0.12rem solid var(--cream);
  border-radius: 2rem;
  background: var(--ink);
  color: var(--cream);
  font-size: 1.1rem;
  animation: pop calc(0.12s * var(--pace));
  pointer-events: none;
  translate: -50% -50%;
}

span {
  display: grid;
  justify-items: start;
  gap: 0.15rem;
}
</style>

<script setup lang="ts">
import type { Contribution, RelicCard } from '#shared/hero-run/effects'
import EffectBadge from './EffectBadge.vue'
import EffectToken from './EffectToken.vue'

/** A hero's relics, each with its rule a hover, a tap or a Tab away. `acting` is the one to light up. */
const props = defineProps<{
  relics: readonly RelicCard[]
  slots?: number
  effects?: readonly Contribution[]
  acting?: string
}>()

const effectOf = ({ id }: RelicCard) => props.effects?.find((effect) => effect.id === id)
</script>

<template>
  <ul class="relics" aria-label="Relics" data-part="relics">
    <li
      v-for="relic in relics"
      :key="relic.id"
      :class="{ acting: acting === relic.id }"
      tabindex="0"
    >
      <EffectToken kind="relic" :of="relic" />
      <p class="rule card">
        <b class="display">{{ relic.name }}</b> {{ relic.text }}
      </p>
      <b v-if="relic.grown" class="grown">{{ relic.grown }}</b>
      <EffectBadge v-if="effectOf(relic)" class="doing" :effect="effectOf(relic)!" />
    </li>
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

li {
  position: relative;
  flex: none;
  width: var(--token);
  height: var(--token);
  border-radius: 50%;
}

.free {
  border: 0.1rem dashed var(--edge);
  opacity: 0.6;
  scale: 0.9;
}

.token {
  animation: pop calc(0.4s * var(--pace));
  transition: scale calc(0.12s * var(--pace));
}

.acting .token {
  box-shadow:
    0 0 0 0.2rem var(--ball),
    0 0 1.2rem 0.5rem var(--ball);
  scale: 1.3;
}

.rule {
  position: absolute;
  z-index: 6;
  bottom: calc(100% + 0.5rem);
  left: 50%;
  width: 14rem;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  font-size: 0.9rem;
  line-height: 1.2;
  pointer-events: none;
  translate: -50%;
}

/* Out of sight, but still there for a screen reader. */
li:not(:hover, :focus) .rule {
  opacity: 0;
}

.rule b {
  display: block;
  font-size: 1.1rem;
}

.doing,
.grown {
  position: absolute;
  z-index: 2;
  min-width: max-content;
  font-size: 0.66rem;
}

.doing {
  top: 80%;
  left: 50%;
  translate: -50%;
}

.grown {
  top: -0.25rem;
  right: -0.4rem;
  padding: 0 0.3em;
  border: 0.08rem solid var(--cream);
  border-radius: 0.5em;
  background: var(--ink);
  color: var(--cream);
  line-height: 1.2;
}
</style>

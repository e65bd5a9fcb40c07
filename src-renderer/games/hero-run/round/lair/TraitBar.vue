<script setup lang="ts">
import type { Contribution, EffectCard } from '#shared/hero-run/effects'
import EffectBadge from '../../effects/EffectBadge.vue'
import EffectLine from '../../effects/EffectLine.vue'

/** The villain's rules for this round, with what each is doing as the dice stand. */
const props = defineProps<{
  traits: readonly EffectCard[]
  effects: readonly Contribution[]
  acting?: readonly string[]
}>()

const effectOf = ({ id }: EffectCard) => props.effects.find((effect) => effect.id === id)
</script>

<template>
  <ul class="traits" aria-label="Traits" data-part="traits">
    <li v-for="trait in traits" :key="trait.id" :class="{ acting: acting?.includes(trait.id) }">
      <EffectLine kind="trait" :card="trait">
        <EffectBadge v-if="effectOf(trait)" class="doing" :effect="effectOf(trait)!" />
      </EffectLine>
    </li>
  </ul>
</template>

<style scoped>
.traits {
  --token: 2.1rem;

  display: flex;
  gap: var(--space-2);
  border-radius: var(--radius);
}

li {
  position: relative;
  display: grid;
  padding: 0.2rem 0.8rem 0.2rem 0.25rem;
  border: 0.1rem solid #ff8a75;
  border-radius: var(--radius);
  background: #2a1519;
  color: var(--cream);
  color-scheme: dark;
  font-size: 0.95rem;
  font-weight: 700;
  transition: scale calc(0.12s * var(--pace));
}

.acting {
  box-shadow: 0 0 1.2rem 0.4rem #ff8a75;
  scale: 1.06;
}

/* It hangs outside the line, so that the rectangles do not move when it appears. */
.doing {
  position: absolute;
  z-index: 2;
  top: calc(100% - 0.45rem);
  right: 0.5rem;
  font-size: 0.75rem;
}
</style>

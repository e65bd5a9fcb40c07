<script setup lang="ts">
import type { Contribution, EffectCard } from '#shared/hero-run/effects'
import type { PictureKind } from '../pieces/pictures'
import EffectBadge from './EffectBadge.vue'
import EffectToken from './EffectToken.vue'

/** A picture in a list, with its rule a hover, a tap or a Tab away. `effect` is what it is doing. */
defineProps<{ kind: PictureKind; card: EffectCard; effect?: Contribution; acting?: boolean }>()
</script>

<template>
  <li class="chip" :class="{ acting }" tabindex="0">
    <EffectToken :kind :of="card" />
    <p class="rule card">
      <b class="display">{{ card.name }}</b> {{ card.text }}
    </p>
    <slot />
    <EffectBadge v-if="effect" class="doing" :effect />
  </li>
</template>

<style scoped>
.chip {
  position: relative;
  flex: none;
  width: var(--token);
  height: var(--token);
  border-radius: 50%;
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
.chip:not(:hover, :focus) .rule {
  opacity: 0;
}

.rule b {
  display: block;
  font-size: 1.1rem;
}

.doing {
  position: absolute;
  z-index: 2;
  top: 80%;
  left: 50%;
  min-width: max-content;
  font-size: 0.66rem;
  translate: -50%;
}
</style>

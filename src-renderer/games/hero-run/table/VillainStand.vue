<script setup lang="ts">
import type { VillainCard } from '#shared/hero-run/types'
import ColourMark from '../pieces/ColourMark.vue'
import { villainPortrait } from '../portraits'

defineProps<{ villain: VillainCard }>()
</script>

<template>
  <div class="villain">
    <img :src="villainPortrait(villain.id)" alt="" data-part="villain" />
    <div class="card">
      <h2>
        {{ villain.name }}
        <span class="leanings"
          ><span class="unseen">leans to </span
          ><ColourMark v-for="colour in villain.leanings" :key="colour" :colour
        /></span>
      </h2>
      <p>{{ villain.line }}</p>
    </div>
  </div>
</template>

<style scoped>
.villain {
  --portrait: min(12rem, 100cqh - 5rem);

  position: relative;
  display: grid;
  align-content: center;
  justify-items: center;
  animation: enter calc(0.45s * var(--pace)) ease-out;
}

/* The moon that each villain stands against. */
.villain::before {
  grid-area: 1 / 1;
  align-self: center;
  width: calc(0.91 * var(--portrait));
  aspect-ratio: 1;
  border-radius: 50%;
  background: #f6e9bd;
  content: '';
}

img {
  grid-area: 1 / 1;
  width: var(--portrait);
  transform-origin: bottom;
}

.card {
  position: relative;
  width: 100%;
  margin-top: -0.3rem;
  padding: 0.3rem var(--space-2) 0.4rem;
  border-radius: var(--radius);
  text-align: center;
}

h2 {
  font-size: 1.2rem;
}

.leanings {
  font-size: 0.85rem;
  white-space: nowrap;
}

p {
  font-size: min(var(--size-xs), 0.85rem);
  line-height: 1.15;
}

@keyframes enter {
  from {
    translate: -120%;
  }
}
</style>

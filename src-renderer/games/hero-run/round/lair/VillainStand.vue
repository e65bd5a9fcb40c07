<script setup lang="ts">
import type { VillainCard } from '#shared/hero-run/types'
import ArtPicture from '../../../../art/ArtPicture.vue'
import GradeTag from '../../pieces/GradeTag.vue'
import VillainName from '../../pieces/VillainName.vue'
import { villainPortrait, type VillainMood } from '../../portraits'

defineProps<{ villain: VillainCard; mood: VillainMood | null }>()
</script>

<template>
  <div class="villain" :class="villain.grade">
    <ArtPicture :name="villainPortrait(villain.id, mood)" data-part="villain" />
    <div class="card">
      <GradeTag class="tag" :grade="villain.grade" />
      <h2><VillainName :villain /></h2>
      <p v-if="villain.grade !== 'boss'">{{ villain.line }}</p>
    </div>
  </div>
</template>

<style scoped>
.villain {
  --portrait: min(12rem, 100cqh - 5rem);
  --glow: #f6e9bd;

  position: relative;
  display: grid;
  grid-template-columns: 100%;
  align-content: center;
  justify-items: center;
  animation: enter calc(0.45s * var(--pace)) ease-out;
}

.fierce {
  --glow: #ffb9a4;
}

.villain.boss {
  --portrait: min(14rem, 100cqh - 2.8rem);
  --glow: #ff7a5c;
}

/* A glow sets each villain off from the backdrop, which may have a moon of its own. */
.villain::before {
  grid-area: 1 / 1;
  align-self: center;
  width: calc(0.91 * var(--portrait));
  aspect-ratio: 1;
  border-radius: 50%;
  background: radial-gradient(closest-side, var(--glow) 55%, transparent);
  scale: 1.3;
  content: '';
}

picture {
  position: relative;
  grid-area: 1 / 1;
  width: var(--portrait);
  transform-origin: bottom;
}

.card {
  position: relative;
  width: 100%;
  margin-top: -0.3rem;
  padding: 0.3rem var(--space-1) 0.4rem;
  border-radius: var(--radius);
  text-align: center;
}

.tag {
  position: absolute;
  bottom: calc(100% - 0.15rem);
  left: 0.2rem;
  rotate: -4deg;
}

h2 {
  font-size: 1.2rem;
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

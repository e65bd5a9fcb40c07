<script setup lang="ts">
import ArtPicture from '../../../art/ArtPicture.vue'
import ConfettiBurst from '../../../ui/ConfettiBurst.vue'
import EffectLine from '../effects/EffectLine.vue'
import PlaceGround from '../pieces/PlaceGround.vue'
import type { Curtain } from './curtains'

/** `cheered` is for a person, as against a computer. */
defineProps<{ curtain: Curtain; cheered: boolean }>()
</script>

<template>
  <div class="curtain" :class="curtain.tone" aria-hidden="true">
    <PlaceGround :place="curtain.place" />
    <i class="rays" />
    <ArtPicture class="figure" :name="curtain.figure" />
    <div class="words">
      <p class="caption">{{ curtain.caption }}</p>
      <p class="title display">{{ curtain.title }}</p>
      <p>{{ curtain.line }}</p>
      <EffectLine v-for="trait in curtain.traits" :key="trait.id" kind="trait" :card="trait" />
      <EffectLine
        v-if="curtain.later"
        kind="trait"
        :card="curtain.later"
        lead="The second attack adds"
      />
    </div>
    <ConfettiBurst v-if="curtain.tone === 'win' && cheered" />
  </div>
</template>

<style scoped>
.curtain {
  --ray: #ffffff14;
  --figure: min(29rem, 82vh);
  --token: 3rem;

  position: absolute;
  z-index: 9;
  inset: 0;
  overflow: clip;
  background: var(--ink);
  color: var(--cream);
  color-scheme: dark;
  animation: fade calc(0.3s * var(--pace));
}

.boss {
  --ray: #ff5a3c38;
}

.win {
  --ray: #fff6c060;
}

/* They stand still: with no graphics card, turning a whole screen of them halves the frame rate. */
.rays {
  position: absolute;
  inset: 0;
  background: repeating-conic-gradient(
    at calc(50% - 16rem) calc(100% - var(--figure) / 2),
    var(--ray) 0 9deg,
    transparent 0 18deg
  );
}

.figure {
  position: absolute;
  bottom: -0.5rem;
  left: calc(50% - 16rem - var(--figure) / 2);
  width: var(--figure);
  transform-origin: bottom;
  animation: loom calc(0.8s * var(--pace)) cubic-bezier(0.2, 1.3, 0.5, 1);
}

.words {
  position: absolute;
  top: 50%;
  left: 50%;
  display: grid;
  gap: var(--space-3);
  width: 30rem;
  padding: var(--space-5) 2rem;
  border: 0.15rem solid var(--brass);
  border-radius: var(--radius-l);
  background: #12100fe6;
  font-size: 1.25rem;
  line-height: 1.25;
  animation: pop calc(0.4s * var(--pace)) calc(0.45s * var(--pace)) both;
  translate: 0 -50%;
}

.caption {
  font-size: 1rem;
}

.title {
  font-size: 3.4rem;
  line-height: 1;
}

@keyframes fade {
  from {
    opacity: 0;
  }
}

@keyframes loom {
  from {
    filter: brightness(0);
    translate: 0 70%;
  }
  55% {
    filter: brightness(0);
  }
}
</style>

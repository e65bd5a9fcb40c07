<script setup lang="ts">
import TennisRacket from './TennisRacket.vue'

/** Sized by its font size, and facing the net. */
defineProps<{ seat: number; face: string; damage: number }>()
</script>

<template>
  <div class="figure" :class="{ mirrored: seat % 2 === 1 }">
    <svg class="body" viewBox="0 0 100 100" aria-hidden="true">
      <ellipse cx="50" cy="92" rx="36" ry="7" fill="#1c242040" stroke="none" />
      <path d="M39 68l-4 20M61 68l4 20M33 36 17 54M67 36l19 14" stroke-width="15" />
      <path d="M39 68l-4 20M61 68l4 20M33 36 17 54M67 36l19 14" stroke="#fbf3dc" stroke-width="7" />
      <path d="M24 93c0-10 20-12 20 0zM58 93c0-12 22-10 22 0z" fill="#fff" />
      <path d="M30 58h40l3 17H53l-3-6-3 6H27z" fill="#fff" />
      <path d="M29 61c-2-22 4-36 21-36s23 14 21 36z" :style="{ fill: `var(--seat-${seat})` }" />
      <path d="M31 48h38" stroke="#fbf3dc" stroke-width="5" stroke-linecap="butt" />
    </svg>
    <img :src="face" alt="" />
    <div class="racket" :data-part="`racket-${seat}`"><TennisRacket :damage /></div>
  </div>
</template>

<style scoped>
.figure {
  position: relative;
  width: 5em;
  height: 7.6em;
}

.mirrored {
  scale: -1 1;
}

.figure > * {
  position: absolute;
}

.body {
  bottom: 0;
  fill: none;
  stroke: var(--ink);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 3.6;
}

img {
  top: -0.4em;
  left: -0.1em;
  width: 5.2em;
}

.racket {
  top: 1.3em;
  left: 3.2em;
  width: 2.2em;
  transform: rotate(28deg);
  transform-origin: 50% 88%;
  will-change: rotate;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { Seat, Stroke } from '#shared/tennis/types'
import { feetOf, flightOf, racketOf, shapeOf } from './geometry'

/** In doubles, the way that the chosen stroke would fly, and a ring round whoever must play it. */
const props = defineProps<{ stroke: Stroke; from: Seat; to: Seat }>()

const path = computed(() => {
  const [from, to] = [racketOf(props.from, 4), racketOf(props.to, 4)]
  const flight = flightOf(shapeOf(props.stroke), from, to, true)
  return `M${flight.map(({ x, y }) => `${x} ${y}`).join('L')}`
})
const feet = computed(() => feetOf(props.to, 4))
</script>

<template>
  <svg class="aim" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <g v-for="coat in ['edge', 'paint']" :key="coat" :class="coat">
      <path :d="path" />
      <ellipse :cx="feet.x" :cy="feet.y - 2" rx="7.5" ry="7" />
    </g>
  </svg>
</template>

<style scoped>
.aim {
  position: absolute;
  z-index: 1;
  inset: 0;
  width: 100%;
  height: 100%;
  fill: none;
  pointer-events: none;
  stroke-linecap: round;
}

path,
ellipse {
  vector-effect: non-scaling-stroke;
}

path {
  stroke-dasharray: 0 1.1rem;
}

.edge {
  stroke: var(--ink);
  stroke-width: 0.6rem;
}

.paint {
  stroke: var(--ball);
  stroke-width: 0.38rem;
}

.edge ellipse {
  fill: var(--ball);
  fill-opacity: 0.35;
}
</style>

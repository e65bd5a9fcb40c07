<script setup lang="ts">
import { computed } from 'vue'
import type { Link } from './routes'

const props = defineProps<{ links: readonly Link[]; lit: ReadonlySet<Link> }>()

function curveOf({ from, to }: Link): string {
  const middle = (from.x + to.x) / 2
  return `M${from.x} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`
}

/** One path for each layer, so that trails which meet run into each other. */
const layers = computed(() => {
  const along = (wanted: (link: Link) => boolean) =>
    props.links.filter(wanted).map(curveOf).join('')
  const live = along(({ state }) => state !== 'closed')
  return {
    closed: along(({ state }) => state === 'closed'),
    verge: live,
    earth: live,
    lit: along((link) => props.lit.has(link)),
    route: along((link) => props.lit.has(link)),
    walked: along(({ state }) => state === 'visited'),
  }
})
</script>

<template>
  <svg class="piece" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path v-for="(d, layer) in layers" :key="layer" :class="layer" :d />
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  inset: 0;
  overflow: visible;
  width: 100%;
  height: 100%;
  fill: none;
  stroke-linecap: round;
}

path {
  vector-effect: non-scaling-stroke;
}

.closed {
  stroke: #fbf3dc70;
  stroke-dasharray: 0 0.55rem;
  stroke-width: 0.2rem;
}

.verge {
  stroke: var(--ink);
  stroke-width: 1.05rem;
}

.earth {
  stroke: #d8b678;
  stroke-width: 0.7rem;
}

.lit {
  stroke: var(--ball);
  stroke-width: 0.7rem;
}

.route {
  stroke: var(--ink);
  stroke-width: 0.16rem;
}

.walked {
  stroke: #6b4a1c;
  stroke-dasharray: 0.3rem 0.6rem;
  stroke-width: 0.28rem;
}
</style>

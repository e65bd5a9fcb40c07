<script setup lang="ts">
import { computed } from 'vue'
import type { DieRoll } from '#shared/hero-run/types'
import { PAINTS, faceName } from './colours'

/** Its pips are its colour's symbol. `--die` sets its size. */
const props = defineProps<{ face: DieRoll }>()

/** Places on a three-by-three grid, counted along the rows. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]

const look = computed(() => PAINTS[props.face.colour])

function placeOf(pip: number): string {
  const scale = props.face.value === 1 ? 1.9 : props.face.value < 5 ? 1.15 : 1
  return `translate(${26 + 24 * (pip % 3)} ${24 + 23 * Math.floor(pip / 3)}) scale(${scale}) translate(-10 -10)`
}
</script>

<template>
  <svg class="die-face" viewBox="0 0 100 100" role="img" :aria-label="faceName(face)">
    <rect x="3" y="3" width="94" height="94" rx="20" :fill="look.paint" />
    <path
      d="M4 72q0 16 19 16h54q19 0 19-16v5q0 20-20 20H24Q4 97 4 77z"
      :fill="face.colour === 'black' ? '#ffffff45' : '#1c242038'"
    />
    <rect
      x="3"
      y="3"
      width="94"
      height="94"
      rx="20"
      fill="none"
      :stroke="face.colour === 'black' ? '#a9a4c2' : '#1c2420'"
      stroke-width="6"
    />
    <path
      v-for="pip in PIPS[face.value - 1]"
      :key="pip"
      :d="look.symbol"
      :fill="look.mark"
      :transform="placeOf(pip)"
    />
  </svg>
</template>

<style scoped>
.die-face {
  flex: none;
  width: var(--die, 1.7rem);
  height: var(--die, 1.7rem);
}
</style>

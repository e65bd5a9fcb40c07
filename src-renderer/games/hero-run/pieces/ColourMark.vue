<script setup lang="ts">
import type { DieColour } from '#shared/hero-run/types'
import { PAINTS } from './colours'

/** A colour's symbol, in that colour. */
defineProps<{ colour: DieColour }>()
</script>

<template>
  <svg class="mark" viewBox="-3 -3 26 26" role="img" :aria-label="colour">
    <path :d="PAINTS[colour].symbol" :fill="PAINTS[colour].paint" />
  </svg>
</template>

<style scoped>
.mark {
  display: inline-block;
  flex: none;
  width: 1.1em;
  height: 1.1em;
  stroke: var(--text);
  stroke-linejoin: round;
  stroke-width: 2;
  vertical-align: -0.18em;
}
</style>

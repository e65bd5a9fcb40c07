<script setup lang="ts">
const FLAGS = ['#e4f04a', '#ff8f6b', '#fbf3dc', '#6cc6ff', '#d9ad55', '#ffb3d1']
const STARS = 'M28 74h0M74 52h0M118 92h0M163 58h0M222 78h0M262 50h0M301 96h0M384 104h0M52 122h0'

/** Two swags of six flags, each flag hung square to its string. */
const bunting = Array.from({ length: 12 }, (_, flag) => {
  const along = ((flag % 6) + 0.5) / 6
  const x = 200 * (Math.floor(flag / 6) + along)
  const y = 4 + 72 * along * (1 - along)
  return { fill: FLAGS[flag % 6], transform: `translate(${x} ${y}) rotate(${20 - 40 * along})` }
})
</script>

<template>
  <svg class="sky" viewBox="0 0 400 200" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
    <path :d="STARS" stroke="#fbf3dc" stroke-width="2.6" />
    <path v-for="(flag, index) in bunting" :key="index" v-bind="flag" d="M-10 0h20L0 19z" />
    <path d="M0 4q100 36 200 0 100 36 200 0" stroke="#fbf3dc" />
  </svg>
</template>

<style scoped>
.sky {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  background: linear-gradient(#1d2a52, #3c4f8f);
  fill: none;
  stroke: var(--ink);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.4;
}
</style>

<script setup lang="ts">
const BATTLEMENTS = `M-5 130V84${'h14v-9h12v9'.repeat(31)}V130z`
const STARS = Array.from(
  { length: 26 },
  (_, n) => `M${(n * 151) % 800} ${6 + ((n * 37) % 52)}h.1`,
).join('')
</script>

<template>
  <svg class="ground" viewBox="0 0 800 120" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <rect width="800" height="120" class="sky" />
    <path :d="STARS" class="stars" />
    <path
      d="M0 80 70 44l50 22 80-36 90 44 70-26 60 20 90-38 80 40 70-24 60 18 80-30v86H0z"
      class="hills"
    />
    <path :d="BATTLEMENTS" class="wall" />
  </svg>
</template>

<style scoped>
.ground {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

.sky {
  fill: light-dark(#d9c8ee, #2a2147);
}

.stars {
  stroke: #fbf3dc90;
  stroke-linecap: round;
  stroke-width: 1.6;
}

.hills {
  fill: light-dark(#c5b0e2, #372b5c);
}

.wall {
  fill: light-dark(#b39dd4, #1f1837);
}
</style>

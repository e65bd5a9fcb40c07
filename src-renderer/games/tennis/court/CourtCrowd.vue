<script setup lang="ts">
/** More of the club comes to the fence as the tension rises, and all of it to a `full` house. */
defineProps<{ tension: number; full?: boolean }>()

const EARS = [
  'M9 16 7 2l10 7M31 16l2-14-10 7',
  'M13 11C6-12 22-12 18 9M27 11C34-12 18-12 22 9',
  'M9 16a6 6 0 1 1 8-7M31 16a6 6 0 1 0-8-7',
  'M10 12C0 13 0 28 6 28M30 12c10 1 10 16 4 16',
]
const COATS = ['#e9b872', '#f3ead6', '#b9825a', '#aab4bd', '#f4b6b6']
const PLACES = 32
const BEHIND_THE_NET = 15

/** By the tension that brings them. Each row fills gaps between those before it. */
const ROWS = [0, 2, 1, 3].map((first) =>
  Array.from({ length: PLACES / 4 }, (_, nth) => 4 * nth + first)
    .filter((place) => place !== BEHIND_THE_NET)
    .map((place, nth) => ({
      left: `${(100 * (place + 0.5)) / PLACES + 0.5 * Math.sin(place * 7)}%`,
      ears: EARS[(place + nth) % EARS.length],
      coat: COATS[(place * 3) % COATS.length],
    })),
)
</script>

<template>
  <div class="crowd" aria-hidden="true">
    <div
      v-for="(row, needs) in ROWS"
      :key="needs"
      class="fans"
      :class="{ away: needs > tension && !full }"
      data-part="fans"
    >
      <svg
        v-for="{ left, ears, coat } in row"
        :key="left"
        viewBox="0 -8 40 64"
        :style="{ left, fill: coat }"
      >
        <path d="M6 56V44c0-14 28-14 28 0v12z" />
        <path :d="ears" />
        <circle cx="20" cy="21" r="13.5" />
        <path d="M15 20v2M25 20v2" />
        <ellipse v-if="tension > 1" cx="20" cy="28" rx="1" ry="1.4" />
      </svg>
    </div>
  </div>
</template>

<style scoped>
.crowd {
  position: absolute;
  inset: 0 0 85.2%;
  overflow: clip;
  opacity: 0.8;
}

.fans {
  position: absolute;
  inset: 0;
  transition: translate calc(0.5s * var(--pace));
}

.away {
  translate: 0 100%;
}

svg {
  position: absolute;
  bottom: -32%;
  height: 108%;
  stroke: var(--ink);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2.6;
  translate: -50%;
}
</style>

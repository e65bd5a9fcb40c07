<script setup lang="ts">
import type { RivalId } from '#shared/tennis/tour'
import ArtPicture from '../../../art/ArtPicture.vue'

/** The club's lawn, or a rival's court, whose picture has all but the lines and the net. */
defineProps<{ host?: RivalId }>()

/** A point of the playing area: along it from the left baseline, and across from the far side. */
function at(along: number, across: number): string {
  const inset = 17 - 13 * across
  return `${inset + along * (100 - 2 * inset)} ${23 + 72 * across}`
}

const box = (left: number, right: number, far: number, near: number) =>
  `M${at(left, far)}L${at(right, far)}L${at(right, near)}L${at(left, near)}z`

const STRIPES = [0, 2, 4, 6, 8, 10].map((band) => box(band / 12, (band + 1) / 12, 0, 1)).join('')
const LINES = `${box(0, 1, 0, 1)}${box(0, 1, 0.1, 0.86)}${box(0.23, 0.77, 0.1, 0.86)}M${at(0.23, 0.46)}L${at(0.77, 0.46)}`

const FLAGS = ['var(--cream)', 'var(--seat-0)', 'var(--brass)', 'var(--seat-1)']
const HEDGE = `M-2 16V8${'q2.6-7 5.2 0'.repeat(20)}V16z`
/** The net leans from a straight side view, so that its mesh shows. */
const netAt = (across: number, up: number) =>
  `${50.8 + 1.4 * across - (2.6 + across) * up} ${21 + 76 * across - (11 + 4 * across) * up}`
const strand = (from: string, to: string) => `M${from}L${to}`
const NET = `M${netAt(0, 0)}L${netAt(0, 1)}L${netAt(1, 1)}L${netAt(1, 0)}z`
const TAPE = strand(netAt(0, 1), netAt(1, 1))
const POSTS = [0, 1].map((end) => strand(netAt(end, 0), netAt(end, 1.05))).join('')
const MESH = [
  ...Array.from({ length: 24 }, (_, n) => strand(netAt(n / 24, 0), netAt(n / 24, 1))),
  ...[0.25, 0.5, 0.75].map((up) => strand(netAt(0, up), netAt(1, up))),
].join('')
</script>

<template>
  <ArtPicture v-if="host" :name="`courts/${host}`" :data-court="host" />
  <svg class="ground" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <template v-if="!host">
      <rect width="100" height="100" class="sky" />
      <path :d="HEDGE" class="hedge inked" />
      <rect x="-2" y="15" width="104" height="90" class="lawn inked" />
      <path
        v-for="n in 33"
        :key="n"
        :d="`M${n * 3.1 - 3.4} -1h2.2l-1.1 7z`"
        :fill="FLAGS[n % 4]"
        class="inked thin"
      />
      <path :d="box(0, 1, 0, 1)" class="grass" />
      <path :d="STRIPES" class="mown" />
    </template>
    <path :d="LINES" class="chalk" />
    <path d="M50.8 21h1.6l2.2 76h-2.4z" fill="#1c242030" />
    <path :d="NET" fill="#1c242060" class="inked thin" />
    <path :d="MESH" class="mesh" />
    <path :d="TAPE" class="tape under" />
    <path :d="TAPE" class="tape" />
    <path :d="POSTS" class="post under" />
    <path :d="POSTS" class="post" />
  </svg>
</template>

<style scoped>
picture,
.ground {
  position: absolute;
  width: 100%;
  height: 100%;
}

.ground {
  stroke-linecap: round;
  stroke-linejoin: round;
}

.ground * {
  vector-effect: non-scaling-stroke;
}

.inked {
  stroke: var(--ink);
  stroke-width: 0.15rem;
}

.thin {
  stroke-width: 0.1rem;
}

.sky {
  fill: var(--sky, light-dark(#bfe3ee, #12303a));
}

.hedge {
  fill: light-dark(#2f7d4b, #16492f);
}

.lawn {
  fill: var(--lawn, light-dark(#4c9e5c, #1f6340));
}

.grass {
  fill: var(--grass, light-dark(#63b56b, #2e8552));
}

.mown {
  fill: #ffffff14;
}

.chalk {
  fill: none;
  stroke: var(--cream);
  stroke-width: 0.18rem;
}

.mesh {
  stroke: #fbf3dc99;
  stroke-width: 0.06rem;
}

.tape {
  stroke: var(--cream);
  stroke-width: 0.22rem;
}

.post {
  stroke: var(--brass);
  stroke-width: 0.22rem;
}

.under {
  stroke: var(--ink);
  stroke-width: 0.48rem;
}
</style>

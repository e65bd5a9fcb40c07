<script setup lang="ts">
import { computed } from 'vue'
import type { Look } from '#shared/looks'
import { DRAWINGS, SHIRT_COLOURS } from '../../../faces/drawings'
import FaceDrawing from '../../../faces/FaceDrawing.vue'
import type { Mood } from '../../../faces/moods'
import TennisRacket from './TennisRacket.vue'

/** Sized by its font size, and facing the net. */
const props = defineProps<{
  seat: number
  look: Look
  mood?: Mood
  damage: number
  sweating?: boolean
}>()

/** Both sides may wear one colour, so each has a pattern and shorts of its own. */
const KITS = [
  { trim: 'M31 51h38', colour: 'var(--cream)', shorts: '#fff' },
  { trim: 'M40 34v26M50 34v26M60 34v26', colour: '#2c3a4f', shorts: '#2c3a4f' },
]
/** The arm without the racket. */
const FREE_ARM = { calm: '17 54', cheering: '4 20', hurt: '12 42', glum: '24 60' }

const kit = computed(() => KITS[props.seat % 2]!)
const limbs = computed(
  () => `M39 68l-4 20M61 68l4 20M67 36l19 14M33 39 ${FREE_ARM[props.mood ?? 'calm']}`,
)
</script>

<template>
  <div class="figure" :class="{ mirrored: seat % 2 === 1 }">
    <svg class="body" viewBox="0 0 100 100" aria-hidden="true">
      <ellipse cx="50" cy="92" rx="36" ry="7" fill="#1c242040" stroke="none" />
      <path :d="limbs" stroke-width="15" />
      <path :d="limbs" :stroke="DRAWINGS[look.face].limbs" stroke-width="8" />
      <path d="M24 93c0-10 20-12 20 0zM58 93c0-12 22-10 22 0z" fill="#fff" />
      <path d="M30 58h40l3 17H53l-3-6-3 6H27z" :fill="kit.shorts" />
      <path d="M29 61c-2-22 4-36 21-36s23 14 21 36z" :fill="SHIRT_COLOURS[look.shirt]" />
      <path :d="kit.trim" :stroke="kit.colour" stroke-width="4.2" stroke-linecap="butt" />
    </svg>
    <FaceDrawing class="head" :look :mood head-only />
    <svg v-if="sweating" class="sweat" viewBox="0 0 40 60" aria-hidden="true">
      <path d="M26 4c-9 13-9 20 0 20s9-7 0-20zM11 30c-9 13-9 20 0 20s9-7 0-20z" />
    </svg>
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
  overflow: visible;
  fill: none;
  stroke: var(--ink);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 3.6;
}

.head {
  top: -0.2em;
  left: -0.1em;
  width: 5.2em;
}

.sweat {
  top: 0;
  left: -1em;
  width: 1.7em;
  fill: #9fdcff;
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 3;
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

<script setup lang="ts">
import { computed } from 'vue'
import { firstFrameDrawn } from '../ui/first-frame'
import { SHIRT_COLOURS } from './drawings'
import FaceDrawing from './FaceDrawing.vue'
import { useRoster, type Someone } from './looks'
import type { Mood } from './moods'

/** A portrait on a tile, `--face` wide. It is decoration: the name beside it says who this is. */
const props = defineProps<{ who?: Someone; mood?: Mood }>()

// The roster is read again after every move, which a game's seats have no need of.
const roster = props.who?.look ? undefined : useRoster()
const look = computed(() => props.who && (props.who.look ?? roster?.lookOf(props.who)))
</script>

<template>
  <span class="player-face" :style="{ '--shirt': look && SHIRT_COLOURS[look.shirt] }">
    <FaceDrawing v-if="look && firstFrameDrawn" :look :mood />
  </span>
</template>

<style scoped>
.player-face {
  display: inline-block;
  flex: none;
  overflow: hidden;
  width: var(--face, 1.9em);
  height: var(--face, 1.9em);
  border-radius: 24%;
  background: color-mix(in srgb, var(--shirt) 42%, #fff);
  vertical-align: middle;
  /* A list may hold hundreds. */
  content-visibility: auto;
}

.player-face:has(svg) {
  box-shadow: 0 0 0 max(1px, var(--face, 1.9em) / 36) var(--ink);
}
</style>

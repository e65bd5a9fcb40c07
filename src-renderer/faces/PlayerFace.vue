<script setup lang="ts">
import { computed } from 'vue'
import { SHIRT_COLOURS, type Mood } from './drawings'
import FaceDrawing from './FaceDrawing.vue'
import { useFaces, type Someone } from './store'

/** A portrait on a tile, `--face` wide. It is decoration: the name beside it says who this is. */
const props = defineProps<{ who: Someone; mood?: Mood }>()

const faces = useFaces()
const look = computed(() => faces.lookOf(props.who))
</script>

<template>
  <span class="player-face" :style="{ '--shirt': look && SHIRT_COLOURS[look.shirt] }">
    <FaceDrawing v-if="look" :look :mood />
  </span>
</template>

<style scoped>
.player-face {
  display: inline-block;
  flex: none;
  overflow: hidden;
  width: var(--face, 1.7em);
  height: var(--face, 1.7em);
  border-radius: 24%;
  background: color-mix(in srgb, var(--shirt) 42%, #fff);
  vertical-align: middle;
}

.player-face:has(svg) {
  box-shadow: 0 0 0 max(1px, var(--face, 1.7em) / 36) var(--ink);
}
</style>

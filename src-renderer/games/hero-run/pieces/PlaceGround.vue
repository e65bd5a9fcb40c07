<script setup lang="ts">
import type { ActId } from '#shared/hero-run/content'
import LairGround from './LairGround.vue'
import { pictureOf } from './pictures'

export type Place = ActId | 'dawn'

/** Fills its parent with an act's backdrop or, for a run that has no acts, with the lair. */
defineProps<{ place?: Place }>()
</script>

<template>
  <img v-if="place" :src="pictureOf('act', place)" alt="" />
  <LairGround v-else />
</template>

<style scoped>
img {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  object-fit: cover;
  object-position: bottom;
}
</style>

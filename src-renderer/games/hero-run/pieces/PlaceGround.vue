<script setup lang="ts">
import type { ActId } from '#shared/hero-run/content'
import ArtPicture from '../../../art/ArtPicture.vue'
import LairGround from './LairGround.vue'
import { pictureOf } from './pictures'

export type Place = ActId | 'dawn'

/** Fills its parent with an act's backdrop or, for a run that has no acts, with the lair. */
defineProps<{ place?: Place }>()
</script>

<template>
  <ArtPicture v-if="place" :name="pictureOf('act', place)" />
  <LairGround v-else />
</template>

<style scoped>
picture {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
</style>

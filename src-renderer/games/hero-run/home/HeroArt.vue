<script setup lang="ts">
import ArtPicture from '../../../art/ArtPicture.vue'
import PlaceGround, { type Place } from '../pieces/PlaceGround.vue'
import { heroPortrait, type HeroMood } from '../portraits'

/** A hero in a place. One who stands `aside` leaves a corner for a button. */
defineProps<{ hero?: string; place: Place; mood?: HeroMood | null; aside?: boolean }>()
</script>

<template>
  <PlaceGround :place />
  <ArtPicture v-if="hero" class="hero" :class="{ aside }" :name="heroPortrait(hero, mood)" />
</template>

<style scoped>
.hero {
  position: absolute;
  bottom: -2%;
  left: 50%;
  width: min(86cqh, 90cqw);
  translate: -50%;
}

@container (aspect-ratio >= 0.8) {
  .aside {
    left: 36%;
  }
}
</style>

<script setup lang="ts">
import type { Stop } from '#shared/tennis/tour'
import CourtGround from '../court/CourtGround.vue'
import PlayerFigure from '../court/PlayerFigure.vue'

defineProps<{ rival: Stop }>()
</script>

<template>
  <div class="home-court"><CourtGround :host="rival.id" /></div>
  <div class="rival">
    <PlayerFigure :seat="1" :look="rival.look" :mood="rival.beaten ? 'glum' : 'calm'" :damage="0" />
  </div>
</template>

<style scoped>
/* The court keeps its shape, and the rival's end of it is in the picture. */
.home-court {
  position: absolute;
  inset: 0 0 0 auto;
  width: max(100%, 300cqh);
}

.rival {
  position: absolute;
  bottom: 5%;
  left: 46%;
  font-size: min(11cqh, 11cqw);
  translate: -50%;
}
</style>

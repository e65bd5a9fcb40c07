<script setup lang="ts">
import { computed } from 'vue'
import type { Sitter } from '#shared/games'
import { seatsFor, useRoster } from '../../../faces/looks'
import CourtGround from '../court/CourtGround.vue'
import PlayerFigure from '../court/PlayerFigure.vue'

/** Those who have a seat, out on the court, where a window has the height for it. */
const props = defineProps<{ sitters: readonly Sitter[] }>()

const { players } = useRoster()
const seats = computed(() => (players.value ? seatsFor(props.sitters, players.value) : []))
const PLACES = ['29%', '71%', '14%', '86%']
</script>

<template>
  <div class="line-up card" aria-hidden="true">
    <CourtGround />
    <div
      v-for="({ look }, seat) in seats"
      :key="seat"
      class="player"
      :style="{ left: PLACES[seat] }"
    >
      <PlayerFigure :seat :look :damage="0" />
    </div>
  </div>
</template>

<style scoped>
.line-up {
  position: relative;
  overflow: hidden;
  height: clamp(8rem, 100vh - 38rem, 16rem);
  container-type: size;
}

.player {
  position: absolute;
  bottom: 6%;
  font-size: 10.5cqh;
  translate: -50%;
}

@media (height < 720px) {
  .line-up {
    display: none;
  }
}
</style>

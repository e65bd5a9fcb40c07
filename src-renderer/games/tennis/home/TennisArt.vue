<script setup lang="ts">
import type { Look } from '#shared/looks'
import CourtGround from '../court/CourtGround.vue'
import PlayerFigure from '../court/PlayerFigure.vue'
import TwentyDie from '../court/TwentyDie.vue'

const PLAYERS: Look[] = [
  { face: 'dog', shirt: 'red' },
  { face: 'rabbit', shirt: 'blue' },
]
</script>

<template>
  <CourtGround />
  <div
    v-for="(look, seat) in PLAYERS"
    :key="seat"
    class="player"
    :style="{ left: seat === 0 ? '17%' : '83%' }"
  >
    <PlayerFigure :seat :look :mood="seat === 0 ? 'cheering' : 'calm'" :damage="0" />
  </div>
  <div class="die"><TwentyDie :value="20" paint="var(--ball)" /></div>
</template>

<style scoped>
.player {
  position: absolute;
  bottom: 9%;
  font-size: min(9.5cqh, 4.6cqw);
  translate: -50%;
}

.die {
  position: absolute;
  top: 42%;
  left: 50%;
  width: min(58cqh, 27cqw);
  rotate: -12deg;
  translate: -50% -50%;
}

/* A narrow picture has buttons along its foot. */
@container (aspect-ratio < 1.5) {
  .player {
    bottom: 2.7rem;
    font-size: min(7cqh, 5.6cqw);
  }

  .die {
    width: 34cqw;
  }
}
</style>

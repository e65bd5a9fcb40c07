<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { onMounted } from 'vue'
import type { SeatInfo } from '#shared/games'
import ArtPicture from '../../../art/ArtPicture.vue'
import PlayerFace from '../../../faces/PlayerFace.vue'
import { playSound } from '../../../services/sound'
import FitName from '../../../ui/FitName.vue'
import { useNotices } from '../../../ui/notices'

/** Announces the final. It takes no input and holds nobody up: the first serve sweeps it away. */
const props = defineProps<{ seats: readonly SeatInfo[] }>()

const SHOWN_MS = 4500

const over = useTimeout(SHOWN_MS)
onMounted(() => {
  playSound('final')
  useNotices().announce(`The final: ${props.seats.map(({ name }) => name).join(' v ')}.`)
})
</script>

<template>
  <div v-if="!over" class="final-call piece display" aria-hidden="true" data-final-call>
    <div v-for="(who, seat) in seats" :key="seat" class="finalist" :style="{ order: 2 * seat }">
      <PlayerFace :who />
      <FitName :name="who.name" />
    </div>
    <p><ArtPicture name="trophy" />The final</p>
  </div>
</template>

<style scoped>
.final-call {
  --face: 6.5rem;

  position: absolute;
  z-index: 7;
  inset: 0;
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
  padding-inline: 6rem;
  background:
    radial-gradient(transparent, #0b1230 75%),
    repeating-conic-gradient(#27356e 0 10deg, #1a2550 0 20deg);
  color: var(--cream);
  font-size: 2.4rem;
  pointer-events: none;
}

.finalist,
p {
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  text-align: center;
  animation: pop calc(0.6s * var(--pace));
}

.finalist {
  grid-template-columns: 100%;
  white-space: nowrap;
}

p {
  order: 1;
  color: #ffd84d;
  font-size: 3.6rem;
  text-transform: uppercase;
}

picture {
  height: 7rem;
}
</style>

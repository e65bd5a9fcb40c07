<script setup lang="ts">
import { computed } from 'vue'
import type { Look } from '#shared/looks'
import FaceDrawing from '../../../faces/FaceDrawing.vue'
import { useRoster } from '../../../faces/looks'
import WayTile from '../../../play/WayTile.vue'
import { NIGHT_ACTIONS } from '../actions'
import NightSky from '../NightSky.vue'
import { useNights } from './nights'

/** They stand in for the club's own players, until it has five. */
const REGULARS: readonly Look[] = [
  { face: 'lion', shirt: 'blue' },
  { face: 'penguin', shirt: 'yellow' },
  { face: 'axolotl', shirt: 'teal' },
  { face: 'panda', shirt: 'red' },
  { face: 'giraffe', shirt: 'purple' },
]

const { nights, running } = useNights()
const { players } = useRoster()
const latest = computed(() => nights.value.find(({ endedAt }) => endedAt !== null))
const holder = computed(() => {
  const [winner, ...others] = latest.value?.winners ?? []
  const player = players.value?.find(({ id }) => id === winner?.playerId)
  return player && others.length === 0 && !running.value
    ? [{ playerId: player.id, name: player.name }]
    : []
})
const line = computed(() => {
  if (running.value) return 'Start another'
  return holder.value.length > 0 ? 'Holds the title' : 'For 2 to 16 friends'
})

/** Whoever holds the title is at the front. */
const crowd = computed(() => {
  const holds = (id: number) =>
    Number(latest.value?.winners.some(({ playerId }) => playerId === id))
  const own = (players.value ?? []).filter(({ retired }) => !retired)
  const looks = own.toSorted((a, b) => holds(b.id) - holds(a.id)).map(({ look }) => look)
  return [...looks, ...REGULARS].slice(0, REGULARS.length)
})
</script>

<template>
  <WayTile
    name="Games night"
    :line
    :who="holder"
    to="/new/night"
    :action="running ? undefined : NIGHT_ACTIONS.open"
  >
    <template #art>
      <NightSky />
      <FaceDrawing
        v-for="(look, place) in crowd"
        :key="place"
        class="friend"
        :look
        :mood="place === 0 ? 'cheering' : 'calm'"
      />
    </template>
  </WayTile>
</template>

<style scoped>
.friend {
  --size: min(48cqw, 58cqh);

  position: absolute;
  bottom: calc(var(--size) * var(--up, -0.02));
  left: calc(50% + var(--size) * var(--along, 0));
  z-index: var(--row, 3);
  width: var(--size);
  translate: -50%;
}

.friend:nth-of-type(n + 3) {
  --row: 2;
  --along: 0.7;
  --up: -0.08;
}

.friend:nth-of-type(4) {
  --along: -0.7;
}

.friend:nth-of-type(n + 5) {
  --row: 1;
  --along: 0.42;
  --up: 0.56;
}

.friend:nth-of-type(6) {
  --along: -0.42;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { Look } from '#shared/looks'
import { useAnswer } from '../../services/bridge'
import FaceDrawing from '../../faces/FaceDrawing.vue'
import { useRoster } from '../../faces/looks'
import HomeCard from '../../ui/HomeCard.vue'
import AppButton from '../../ui/AppButton.vue'
import { NIGHT_ACTIONS } from './actions'
import NightSky from './NightSky.vue'

/** They stand in for the club's own players, until it has five. */
const REGULARS: readonly Look[] = [
  { face: 'lion', shirt: 'blue' },
  { face: 'penguin', shirt: 'yellow' },
  { face: 'axolotl', shirt: 'teal' },
  { face: 'panda', shirt: 'red' },
  { face: 'giraffe', shirt: 'purple' },
]

const { answer: events } = useAnswer('events')
const { players } = useRoster()
const nights = computed(() => events.value?.filter(({ kind }) => kind === 'games-night') ?? [])
const latest = computed(() => nights.value[0])
const running = computed(() => nights.value.find(({ endedAt }) => endedAt === null))

const line = computed(() => {
  if (running.value) return running.value.summary
  const holders = latest.value?.champions ?? []
  return holders.length === 1 ? `${holders[0]} holds the title` : 'For 2 to 16 friends'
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
  <HomeCard
    :name="running ? 'Back to the night' : 'Games night'"
    :line
    :to="running ? `/events/${running.id}` : '/new/night'"
    :action="NIGHT_ACTIONS.open"
    :class="{ running }"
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
    <AppButton
      v-if="running"
      icon="plus"
      label="Start another night"
      tone="quiet"
      to="/new/night"
    />
  </HomeCard>
</template>

<style scoped>
.running {
  background: var(--ball);
}

.running :deep(h2 a) {
  font-size: 1.4rem;
}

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

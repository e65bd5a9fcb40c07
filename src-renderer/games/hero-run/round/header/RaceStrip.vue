<script setup lang="ts">
import type { ViewOf } from '#shared/games'
import { number } from '../../../../ui/format'
import PlayerFace from '../../../../faces/PlayerFace.vue'
import FitName from '../../../../ui/FitName.vue'
import AppIcon from '../../../../ui/AppIcon.vue'

defineProps<{ view: ViewOf<'hero-run'> }>()

const OUT = { dead: 'Fallen', abandoned: 'Gave up', finished: 'Finished', won: 'Won' }
const MOODS = {
  playing: 'calm',
  dead: 'hurt',
  abandoned: 'glum',
  finished: 'calm',
  won: 'cheering',
} as const
</script>

<template>
  <ol class="race" aria-label="The race">
    <li
      v-for="({ name, score, health, status }, seat) in view.board.seats"
      :key="seat"
      :aria-current="view.toPlay === seat"
      :style="{ '--paint': `var(--seat-${seat})` }"
    >
      <PlayerFace class="face" :who="view.seats[seat]" :mood="MOODS[status]" />
      <b class="name"><FitName :name /></b>
      <span>
        <b>{{ number(score) }}</b> ·
        <template v-if="status === 'playing'"
          ><AppIcon name="heart" filled /><span class="unseen">Health</span>{{ health }}</template
        >
        <template v-else>{{ OUT[status] }}</template>
      </span>
    </li>
  </ol>
</template>

<style scoped>
.race {
  display: flex;
  flex: 1;
  justify-content: center;
  gap: 0.3rem;
}

li {
  display: grid;
  flex: 0 1 10rem;
  grid-template-columns: 2rem 1fr;
  align-items: center;
  gap: 0 0.3rem;
  padding: 0.15rem;
  border-radius: var(--radius);
  background: var(--panel);
  font-size: 0.75rem;
  line-height: 1.2;
  white-space: nowrap;
}

li[aria-current='true'] {
  background: var(--paint);
  color: var(--ink);
}

.face {
  --face: 2rem;

  grid-row: span 2;
}
</style>

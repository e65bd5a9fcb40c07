<script setup lang="ts">
import type { ViewOf } from '#shared/games'
import { number } from '../../../ui/format'
import { moodAfter } from '../../../faces/moods'
import PlayerName from '../../../faces/PlayerName.vue'
import RankMedal from '../../../ui/RankMedal.vue'
import RelicRow from '../effects/RelicRow.vue'
import { fateOf } from '../words'
import { standingOf, type Finisher } from './story'

defineProps<{ view: ViewOf<'hero-run'>; finishers: readonly Finisher[] }>()
</script>

<template>
  <ol>
    <li v-for="runner in finishers" :key="runner.seat">
      <RankMedal :rank="runner.place" />
      <PlayerName :who="runner.who" :mood="moodAfter(view, runner.who)"
        ><b :class="{ long: runner.name.length > 24 }">{{ runner.name }}</b></PlayerName
      >
      <RelicRow v-if="runner.relics.length > 0" :relics="runner.relics" />
      <span class="fate"
        >{{ fateOf(runner) }}<br /><span>{{ standingOf(runner) }}</span></span
      >
      <b class="score display">{{ number(runner.score) }}</b>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  gap: 0.3rem;
}

li {
  --face: 1.8rem;
  --token: 1.9rem;

  display: flex;
  align-items: center;
  gap: var(--space-3);
  font-size: 1.1rem;
}

.player-name {
  flex: 1;
}

.fate {
  flex: 0 0 15.5rem;
}

.fate,
.long {
  font-size: 0.85rem;
  line-height: 1.1;
}

.long {
  display: block;
}

.fate span {
  color: var(--text-soft);
}

.score {
  flex: none;
  min-width: 4.5rem;
  font-size: 1.5rem;
  text-align: right;
}
</style>

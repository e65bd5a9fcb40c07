<script setup lang="ts">
import { computed } from 'vue'
import { useAnswer } from '../services/bridge'
import { number } from '../ui/format'
import PlayerName from '../faces/PlayerName.vue'
import RankMedal from '../ui/RankMedal.vue'

const { answer: wins } = useAnswer(
  'leaderboard',
  () => ({ mode: 'tennis', by: 'wins', period: 'all', matches: 'people' }) as const,
)
const { answer: scores } = useAnswer('highScores', () => ({ period: 'all' }) as const)

const boards = computed(() => [
  {
    title: 'Most wins',
    to: '/leaderboards/wins?people',
    empty: 'Play each other at tennis with names, and the winners appear here.',
    rows: wins.value?.slice(0, 3).map((row) => ({ who: row, value: row.won })),
  },
  {
    title: 'Classic high scores',
    to: '/leaderboards/scores?rank=0',
    empty: 'Finish a Classic Hero Run to set the first.',
    rows: scores.value?.slice(0, 3).map((row) => ({ who: row, value: row.score })),
  },
])
</script>

<template>
  <div class="leaders panel">
    <section v-for="{ title, to, empty, rows } in boards" :key="title">
      <h2>
        <RouterLink :to>{{ title }}</RouterLink>
      </h2>
      <p v-if="rows?.length === 0" class="soft">{{ empty }}</p>
      <ol v-else>
        <li v-for="({ who, value }, index) in rows" :key="index">
          <RankMedal :rank="who.rank" :plain="value === 0" /><PlayerName class="name" :who /><b>{{
            number(value)
          }}</b>
        </li>
      </ol>
    </section>
  </div>
</template>

<style scoped>
.leaders {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-5);
}

h2 {
  margin-bottom: var(--space-2);
}

h2 a:not(:hover) {
  text-decoration: none;
}

li {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: var(--space-2);
  margin-top: var(--space-1);
}

.name {
  --face: 1.7rem;

  white-space: nowrap;
}
</style>

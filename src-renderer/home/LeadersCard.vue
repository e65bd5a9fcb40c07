<script setup lang="ts">
import { adventureTableName } from '#shared/club'
import type { Leaders } from '#shared/home'
import { useAnswer } from '../services/bridge'
import { number } from '../ui/format'
import PlayerName from '../faces/PlayerName.vue'
import RankMedal from '../ui/RankMedal.vue'

const { answer: tables } = useAnswer('leaders')

const HEADINGS = {
  wins: { title: 'Most wins', to: '/leaderboards/wins' },
  'all-wins': { title: 'Wins against the computer', to: '/leaderboards/wins' },
  tour: { title: 'Rivals beaten', to: '/tour' },
  daily: { title: "This week's daily runs", to: '/leaderboards/daily' },
}

const headingOf = (table: Leaders) =>
  table.of === 'scores'
    ? {
        title: table.rank ? adventureTableName(table) : 'Classic high scores',
        to: `/leaderboards/scores?rank=${table.rank}&edition=${table.edition}`,
      }
    : HEADINGS[table.of]
</script>

<template>
  <div v-if="tables?.length" class="leaders panel">
    <section v-for="table in tables" :key="headingOf(table).title">
      <h2>
        <RouterLink :to="headingOf(table).to">{{ headingOf(table).title }}</RouterLink>
      </h2>
      <ol>
        <li v-for="({ rank, who, figure }, index) in table.rows" :key="index">
          <RankMedal :rank :plain="figure === 0" /><PlayerName class="name" :who /><b>{{
            number(figure)
          }}</b>
        </li>
      </ol>
    </section>
  </div>
</template>

<style scoped>
.leaders {
  --line-height: clamp(1.4rem, 3.3vh, 1.7rem);

  display: flex;
  justify-content: space-around;
  gap: 2.5rem;
  padding: calc(0.7 * var(--gap)) var(--space-5);
}

section {
  flex: 0 1 22rem;
}

h2 {
  font-size: calc(0.78 * var(--line-height));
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

li > .rank {
  min-width: var(--line-height);
  height: var(--line-height);
}

.name {
  --face: var(--line-height);

  white-space: nowrap;
}
</style>

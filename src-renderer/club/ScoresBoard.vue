<script setup lang="ts">
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import {
  adventureTableName,
  type BoardsInUse,
  type HighScore,
  type Period,
  type ScoreTable,
} from '#shared/club'
import { useAnswer } from '../services/bridge'
import { date, number } from '../ui/format'
import { useHeroes } from '../games/hero-run/heroes'
import HeroLabel from '../games/hero-run/HeroLabel.vue'
import AppButton from '../ui/AppButton.vue'
import DataTable from '../ui/DataTable.vue'
import EmptyState from '../ui/EmptyState.vue'
import RankMedal from '../ui/RankMedal.vue'
import type { Column } from '../ui/table'
import { useKept } from '../ui/visits/visits'
import { PLAYER, RANK, ROUNDS, SCORE } from './columns'
import PeriodChoice from './PeriodChoice.vue'
import { periodFilter } from './periods'
import PlayerLink from './PlayerLink.vue'

const props = defineProps<{ inUse: BoardsInUse }>()

const route = useRoute()
const router = useRouter()
const { heroes, ruleSets, heroName } = useHeroes()
/** A rule set has a table for each of its ranks, or else just one. An earlier edition's are shown if they are in use. */
const tables = computed(() =>
  ruleSets.value.flatMap(({ name, ranks, edition }): (ScoreTable & { name: string })[] => {
    if (ranks.length === 0) return [{ rank: 0, edition, name }]
    const earlier = props.inUse.scores
      .filter((table) => table.rank > 0 && table.edition < edition)
      .sort((a, b) => a.rank - b.rank)
    return [...ranks.map(({ rank }) => ({ rank, edition })), ...earlier].map((table) => ({
      ...table,
      name: adventureTableName(table),
    }))
  }),
)
const table = computed({
  get() {
    const { rank, edition } = route.query.rank ? route.query : (props.inUse.scores[0] ?? {})
    const ofRank = tables.value.filter((each) => each.rank === Number(rank ?? 0))
    return ofRank.find((each) => each.edition === Number(edition)) ?? ofRank[0] ?? tables.value[0]
  },
  set: (to) => void router.replace({ query: { rank: to!.rank, edition: to!.edition } }),
})
const title = computed(() =>
  table.value?.rank ? `High scores: ${table.value.name}` : 'High scores',
)
const hero = useKept('hero', '')
const period = useKept<Period>('period', 'all')
const { answer: rows } = useAnswer('highScores', () => ({
  period: period.value,
  hero: hero.value || undefined,
  rank: table.value?.rank || undefined,
  edition: table.value?.edition,
}))

const filters = computed(() => [hero.value && heroName(hero.value), periodFilter(period.value)])

const columns: Column<HighScore>[] = [
  RANK,
  PLAYER,
  { key: 'hero', name: 'Hero', value: ({ hero }) => heroName(hero) },
  SCORE,
  ROUNDS,
  { key: 'day', name: 'Date', value: ({ day }) => day, numeric: true },
]
</script>

<template>
  <DataTable v-if="rows && table" :title :filters :columns :rows>
    <template #tools>
      <select v-model="table" aria-label="Rules">
        <option v-for="each in tables" :key="each.name" :value="each">
          {{ each.name }}
        </option>
      </select>
      <select v-model="hero" aria-label="Hero">
        <option value="">Every hero</option>
        <option v-for="{ id, name } in heroes" :key="id" :value="id">{{ name }}</option>
      </select>
      <PeriodChoice v-model="period" />
    </template>
    <template #rank="{ row }"><RankMedal :rank="row.rank" /></template>
    <template #name="{ row }"><PlayerLink :of="row" /></template>
    <template #hero="{ row }"
      ><HeroLabel :id="row.hero">{{ heroName(row.hero) }}</HeroLabel></template
    >
    <template #score="{ row }"
      ><b>{{ number(row.score) }}</b></template
    >
    <template #day="{ row }"
      ><RouterLink :to="`/history/${row.gameId}`">{{ date(row.day) }}</RouterLink></template
    >
    <template #empty>
      <EmptyState
        icon="star"
        text="Runs played to the end on fresh dice, without hints, appear here."
      >
        <AppButton tone="primary" to="/new/hero-run">Play Hero Run</AppButton>
      </EmptyState>
    </template>
  </DataTable>
</template>

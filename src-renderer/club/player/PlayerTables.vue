<script setup lang="ts">
import { computed } from 'vue'
import type { Profile } from '#shared/club'
import { MODE_NAMES } from '#shared/games'
import { SHOT_NAMES } from '#shared/tennis/words'
import { number } from '../../ui/format'
import PlayerName from '../../faces/PlayerName.vue'
import { useHeroes } from '../../games/hero-run/heroes'
import HeroLabel from '../../games/hero-run/HeroLabel.vue'
import DataTable from '../../ui/DataTable.vue'
import type { Column } from '../../ui/table'
import { PLAYER, ROUNDS, SCORE, WIN_LOSS } from '../columns'
import PlayerLink from '../PlayerLink.vue'

const props = defineProps<{ profile: Profile }>()

const { heroName } = useHeroes()

// A run alone is neither won nor lost.
const RECORD: Column<Profile['records'][number]>[] = [
  { key: 'mode', name: 'Game', value: ({ mode }) => MODE_NAMES[mode], wide: true },
  ...WIN_LOSS.map((column) => ({
    ...column,
    value: (row: Profile['records'][number]) =>
      row.mode === 'run' && column.key !== 'played' ? null : column.value!(row),
  })),
]

const pairings = computed(() =>
  [
    { title: 'Head to head', rows: props.profile.opponents },
    { title: 'Partners', rows: props.profile.partners },
  ].filter(({ rows }) => rows.length > 0),
)

const strokes: Column<Profile['strokes'][number]>[] = [
  {
    key: 'name',
    name: 'Stroke',
    value: ({ name }) => (name === 'serve' ? 'Serve' : SHOT_NAMES[name]),
    wide: true,
  },
  { key: 'tried', name: 'Chosen', value: ({ tried }) => tried, numeric: true },
  { key: 'landed', name: 'Went in', value: ({ landed }) => landed, numeric: true },
  {
    key: 'share',
    name: 'Success',
    value: ({ landed, tried }) => `${Math.round((100 * landed) / tried)}%`,
    numeric: true,
  },
]

const bests: Column<Profile['bests'][number]>[] = [
  { key: 'hero', name: 'Hero', value: ({ hero }) => heroName(hero), wide: true },
  ROUNDS,
  SCORE,
]
</script>

<template>
  <DataTable
    v-if="profile.records.length > 0"
    title="Record"
    :columns="RECORD"
    :rows="profile.records"
  />
  <DataTable
    v-for="{ title, rows } in pairings"
    :key="title"
    :title
    :columns="[PLAYER, ...WIN_LOSS]"
    :rows
  >
    <template #name="{ row }"><PlayerLink :of="row" /></template>
  </DataTable>
  <DataTable
    v-if="profile.computers.length > 0"
    title="Against the computer"
    :columns="[PLAYER, ...WIN_LOSS]"
    :rows="profile.computers"
  >
    <template #name="{ row }"><PlayerName :who="row" /></template>
  </DataTable>
  <DataTable
    v-if="profile.strokes.length > 0"
    title="Shot choices"
    :columns="strokes"
    :rows="profile.strokes"
  />
  <DataTable
    v-if="profile.bests.length > 0"
    title="Hero Run bests"
    :columns="bests"
    :rows="profile.bests"
  >
    <template #hero="{ row }"
      ><HeroLabel :id="row.hero">{{ heroName(row.hero) }}</HeroLabel></template
    >
    <template #score="{ row }"
      ><RouterLink :to="`/history/${row.gameId}`"
        ><b>{{ number(row.score) }}</b></RouterLink
      ></template
    >
  </DataTable>
</template>

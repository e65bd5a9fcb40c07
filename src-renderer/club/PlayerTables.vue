<script setup lang="ts">
import { computed } from 'vue'
import type { Profile } from '#shared/club'
import { SHOT_NAMES } from '#shared/tennis/words'
import { number } from '../app/format'
import { useHeroes } from '../games/hero-run/heroes'
import HeroLabel from '../games/hero-run/HeroLabel.vue'
import DataTable from '../ui/DataTable.vue'
import type { Column } from '../ui/table'
import { PLAYER, ROUNDS, SCORE, WIN_LOSS } from './columns'
import PlayerLink from './PlayerLink.vue'

const props = defineProps<{ profile: Profile }>()

const { heroName } = useHeroes()

const pairings = computed(() => [
  {
    title: 'Head to head',
    rows: props.profile.opponents,
    empty: 'Appears after a match against another named player.',
  },
  {
    title: 'Best partners',
    rows: props.profile.partners,
    empty: 'Appears after doubles with a named partner.',
  },
])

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
    v-for="{ title, rows, empty } in pairings"
    :key="title"
    :title
    :columns="[PLAYER, ...WIN_LOSS]"
    :rows
  >
    <template #name="{ row }"><PlayerLink :of="row" /></template>
    <template #empty
      ><p class="soft">{{ empty }}</p></template
    >
  </DataTable>
  <DataTable title="Shot choices" :columns="strokes" :rows="profile.strokes">
    <template #empty
      ><p class="soft">
        Appears after a match of <RouterLink to="/new/tennis">D20 Tennis</RouterLink>.
      </p></template
    >
  </DataTable>
  <DataTable title="Hero Run bests" :columns="bests" :rows="profile.bests">
    <template #hero="{ row }"
      ><HeroLabel :id="row.hero">{{ heroName(row.hero) }}</HeroLabel></template
    >
    <template #score="{ row }"
      ><RouterLink :to="`/history/${row.gameId}`"
        ><b>{{ number(row.score) }}</b></RouterLink
      ></template
    >
    <template #empty
      ><p class="soft">
        Appears after a high score in <RouterLink to="/new/hero-run">Hero Run</RouterLink>.
      </p></template
    >
  </DataTable>
</template>

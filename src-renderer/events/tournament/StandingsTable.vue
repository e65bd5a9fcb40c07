<script setup lang="ts">
import { computed } from 'vue'
import type { Standing, TournamentView } from '#shared/events/tournament'
import DataTable from '../../ui/DataTable.vue'
import RankMedal from '../../ui/RankMedal.vue'
import type { Column } from '../../ui/table'
import { useEvent } from '../context'
import EntrantName from '../EntrantName.vue'
import StandingMenu from './StandingMenu.vue'

const props = defineProps<{
  title: string
  tournament: TournamentView
  /** A place that says nothing yet is left blank, rather than handing everyone a gold medal. */
  placed: (row: Standing) => boolean
  figures: readonly ('won' | 'lost')[]
  /** What else decides the order. It is left out while it has nothing to say. */
  why: { name: string; of(row: Standing): string }
}>()

const FIGURES = { won: 'Won', lost: 'Lost' }

const { nameOf } = useEvent()
const whyOf = (row: Standing) =>
  [row.withdrawn && 'Withdrew', props.why.of(row)].filter(Boolean).join(' · ')

const columns = computed((): Column<Standing>[] => {
  const { standings, over } = props.tournament
  return [
    { key: 'place', name: 'Place', value: (row) => (props.placed(row) ? row.place : null) },
    { key: 'name', name: 'Entrant', value: ({ entrant }) => nameOf(entrant), wide: true },
    ...props.figures.map((key) => {
      return { key, name: FIGURES[key], value: (row: Standing) => row[key], numeric: true }
    }),
    ...(standings.some(whyOf) ? [{ key: 'why', name: props.why.name, value: whyOf }] : []),
    ...(over ? [] : [{ key: 'menu', name: 'Actions', numeric: true }]),
  ]
})
</script>

<template>
  <DataTable class="standings" :title :columns :rows="tournament.standings">
    <template #place="{ row }"
      ><RankMedal v-if="placed(row)" :rank="row.place" :plain="!tournament.over" /><span v-else
        >–</span
      ></template
    >
    <template #name="{ row }">
      <EntrantName
        :id="row.entrant"
        class="display"
        :mood="tournament.champions.includes(row.entrant) ? 'cheering' : 'calm'"
      />
    </template>
    <template v-for="key in figures" :key #[key]="{ row }"
      ><span class="display">{{ row[key] }}</span></template
    >
    <template #why="{ row }"
      ><span class="why">{{ whyOf(row) }}</span></template
    >
    <template #menu="{ row }">
      <StandingMenu v-if="row.stillIn" :id="row.entrant" />
      <span v-else />
    </template>
  </DataTable>
</template>

<style scoped>
.standings :deep(td) {
  font-size: var(--size-l);
}

.why {
  display: block;
  width: max-content;
  max-width: 11em;
  color: var(--text-soft);
  font-size: var(--size-m);
  white-space: normal;
  line-height: 1.15;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { BoardsInUse, Counted, Period, Standing } from '#shared/club'
import { useAnswer } from '../services/bridge'
import { signed } from '../ui/format'
import AppButton from '../ui/AppButton.vue'
import AppSwitch from '../ui/AppSwitch.vue'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import DataTable from '../ui/DataTable.vue'
import EmptyState from '../ui/EmptyState.vue'
import RankMedal from '../ui/RankMedal.vue'
import type { Column } from '../ui/table'
import { useKept } from '../ui/visits/visits'
import { PLAYER, RANK, WIN_LOSS } from './columns'
import PeriodChoice from './PeriodChoice.vue'
import { periodFilter } from './periods'
import PlayerLink from './PlayerLink.vue'
import AddResultButton from './results/AddResultButton.vue'

const props = defineProps<{ by: 'rating' | 'wins'; inUse: BoardsInUse }>()

const MODES = [
  { value: 'tennis', name: 'All tennis' },
  { value: 'singles', name: 'Singles' },
  { value: 'doubles', name: 'Doubles' },
] as const

const RATING: Column<Standing>[] = [
  { key: 'rating', name: 'Rating', value: ({ rating }) => rating, numeric: true },
  { key: 'change', name: 'Change', value: ({ change }) => change, numeric: true },
]

const modes = props.by === 'wins' ? MODES : MODES.slice(1)
const mode = useKept<(typeof MODES)[number]['value']>(
  'mode',
  props.by === 'wins' ? 'tennis' : (props.inUse.ratings[0] ?? 'singles'),
)
const period = useKept<Period>('period', 'all')
// The table opens on whatever fills it.
const withComputers = useKept('computers', props.inUse.wins[0] === 'all')
const matches = computed<Counted>(() =>
  props.by === 'rating' ? 'rated' : withComputers.value ? 'all' : 'people',
)
const { answer: rows } = useAnswer('leaderboard', () => ({
  mode: mode.value,
  by: props.by,
  period: period.value,
  matches: matches.value,
}))
const filters = computed(() => [
  mode.value !== 'tennis' && mode.value,
  periodFilter(period.value),
  matches.value === 'all' && 'computers too',
])
const columns = computed(() => [
  RANK,
  PLAYER,
  ...(props.by === 'rating' ? RATING : []),
  ...WIN_LOSS,
])
</script>

<template>
  <DataTable v-if="rows" :title="by === 'wins' ? 'Most wins' : 'Ratings'" :filters :columns :rows>
    <template #beside-title><AddResultButton /></template>
    <template #tools>
      <AppSwitch v-if="by === 'wins'" v-model="withComputers" label="Computers too" />
      <ChoiceGroup v-model="mode" label="Kind of match" hide-label :options="modes" />
      <PeriodChoice v-model="period" />
    </template>
    <template #rank="{ row }"
      ><RankMedal :rank="row.rank" :plain="by === 'wins' && row.won === 0"
    /></template>
    <template #name="{ row }"><PlayerLink :of="row" /></template>
    <template #rating="{ row }"
      ><b>{{ row.rating }}</b></template
    >
    <template #change="{ row }"
      ><span :class="row.change! < 0 ? 'bad' : 'good'">{{ signed(row.change!) }}</span></template
    >
    <template v-if="by === 'rating' && rows.length > 0" #after>
      <p class="soft">Played, Won and Lost count rated matches only.</p>
    </template>
    <template #empty>
      <EmptyState
        icon="podium"
        :text="
          by === 'wins'
            ? `Everyone who finishes a match ${withComputers ? '' : 'against other people '}under their own name appears here.`
            : 'Ratings appear after a rated match, which needs a named player in every seat.'
        "
      >
        <AppButton tone="primary" to="/new/tennis">Play D20 Tennis</AppButton>
      </EmptyState>
    </template>
  </DataTable>
</template>

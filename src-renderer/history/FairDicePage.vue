<script setup lang="ts">
import { computed } from 'vue'
import { useAnswer } from '../services/bridge'
import { PLAYER } from '../club/columns'
import PlayerLink from '../club/PlayerLink.vue'
import AppButton from '../ui/AppButton.vue'
import AppPage from '../page/AppPage.vue'
import DataTable from '../ui/DataTable.vue'
import EmptyState from '../ui/EmptyState.vue'
import PageTabs from '../ui/PageTabs.vue'
import type { Column } from '../ui/table'
import RollBars from './RollBars.vue'
import { byLuck, verdictOn, type DieRow } from './luck'
import LuckLeaders from './LuckLeaders.vue'
import { HISTORY_TABS } from './tabs'

const { answer } = useAnswer('fairDice')
const rows = computed(() => answer.value && byLuck(answer.value))

const COLUMNS: Column<DieRow>[] = [
  PLAYER,
  { key: 'verdict', name: 'Luck', value: verdictOn },
  { key: 'die', name: 'Die', value: ({ sides }) => `d${sides}` },
  { key: 'rolls', name: 'Rolls', value: ({ rolls }) => rolls, numeric: true },
  { key: 'mean', name: 'Average', value: ({ mean }) => Number(mean.toFixed(2)), numeric: true },
  {
    key: 'range',
    name: 'Chance gives',
    value: ({ meanRange }) => `${meanRange.low.toFixed(2)} to ${meanRange.high.toFixed(2)}`,
  },
  { key: 'faces', name: 'Each face', value: ({ faces }) => faces.join(' ') },
]
</script>

<template>
  <AppPage title="History">
    <template #actions><PageTabs label="History" :tabs="HISTORY_TABS" /></template>
    <LuckLeaders v-if="rows" :rows />
    <DataTable v-if="rows" title="Fair dice" :columns="COLUMNS" :rows>
      <template #name="{ row }"><PlayerLink :of="row" /></template>
      <template #verdict="{ row }"
        ><b>{{ verdictOn(row) }}</b></template
      >
      <template #mean="{ row }"
        ><b>{{ row.mean.toFixed(2) }}</b></template
      >
      <template #faces="{ row }"><RollBars :die="row" /></template>
      <template #empty>
        <EmptyState
          icon="die"
          text="Once named players have finished a game with the app's dice, their rolls are set against chance here."
        >
          <AppButton tone="primary" to="/">Play a game</AppButton>
        </EmptyState>
      </template>
      <template #after>
        <p v-if="rows.length > 0" class="soft">
          Luck says nothing of the next roll. A fair die's average stays in the range, and each bar
          in the shaded band, 19 times in 20. Press a chart for its counts. Real dice, imported
          games and shared seeds are left out.
        </p>
      </template>
    </DataTable>
  </AppPage>
</template>

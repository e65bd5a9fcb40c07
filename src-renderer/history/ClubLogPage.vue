<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue'
import type { LogLine } from '#shared/club'
import { call, useAnswer } from '../app/bridge'
import { moment, sortableMoment } from '../app/format'
import AppButton from '../ui/AppButton.vue'
import AppPage from '../ui/AppPage.vue'
import DataTable from '../ui/DataTable.vue'
import EmptyState from '../ui/EmptyState.vue'
import PageTabs from '../ui/PageTabs.vue'
import type { Column } from '../ui/table'
import { HISTORY_TABS } from './tabs'

const COLUMNS: Column<LogLine>[] = [
  { key: 'when', name: 'When', value: ({ at }) => sortableMoment(at) },
  { key: 'text', name: 'What happened', value: ({ text }) => text, wide: true },
  { key: 'see', name: 'Link', numeric: true },
]

const lines = shallowRef<readonly LogLine[]>()
/** The lines after those shown, fetched ahead so as to know whether there are any. */
const older = ref<readonly LogLine[]>([])

async function after(some: readonly LogLine[]): Promise<LogLine[]> {
  const result = await call('clubLog', { before: some.at(-1)?.id })
  return result.ok ? result.value : []
}

async function show(some: readonly LogLine[]): Promise<void> {
  lines.value = some
  older.value = []
  const ahead = some.length > 0 ? await after(some) : []
  if (lines.value === some) older.value = ahead
}

const showMore = () => show([...lines.value!, ...older.value])

async function allRows(): Promise<LogLine[]> {
  const all: LogLine[] = []
  for (let page = await after(all); page.length > 0; page = await after(all)) all.push(...page)
  return all
}

const { answer: newest } = useAnswer('clubLog', () => ({}))
watch(newest, (fresh) => show(fresh!))
</script>

<template>
  <AppPage title="History">
    <template #actions><PageTabs label="History" :tabs="HISTORY_TABS" /></template>
    <DataTable v-if="lines" title="Club log" :columns="COLUMNS" :rows="lines" :all-rows>
      <template #when="{ row }"
        ><span class="soft">{{ moment(row.at) }}</span></template
      >
      <template #see="{ row }">
        <RouterLink v-if="row.gameId" :to="`/history/${row.gameId}`">The game</RouterLink>
        <RouterLink v-else-if="row.eventId" :to="`/events/${row.eventId}`">The event</RouterLink>
        <span v-else />
      </template>
      <template #empty>
        <EmptyState
          icon="book"
          text="Voided results, merged players and typed-in scores are listed here, so that nothing changes unseen. To void a result, open its game."
        >
          <AppButton to="/history">Go to the games</AppButton>
        </EmptyState>
      </template>
      <template #after
        ><AppButton v-if="older.length > 0" tone="quiet" @click="showMore"
          >Show older entries</AppButton
        ></template
      >
    </DataTable>
  </AppPage>
</template>

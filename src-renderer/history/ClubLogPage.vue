<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import type { LogLine } from '#shared/club'
import { call, useAnswer } from '../services/bridge'
import { moment, sortableMoment } from '../ui/format'
import AppButton from '../ui/AppButton.vue'
import AppPage from '../page/AppPage.vue'
import DataTable from '../ui/DataTable.vue'
import EmptyState from '../ui/EmptyState.vue'
import PageTabs from '../ui/PageTabs.vue'
import type { Column } from '../ui/table'
import { usePages } from './pages'
import { HISTORY_TABS } from './tabs'

const COLUMNS: Column<LogLine>[] = [
  { key: 'when', name: 'When', value: ({ at }) => sortableMoment(at) },
  { key: 'text', name: 'What happened', value: ({ text }) => text, wide: true },
  { key: 'see', name: 'Link', numeric: true },
]

async function before(line?: LogLine): Promise<LogLine[]> {
  const result = await call('clubLog', { before: line?.id })
  return result.ok ? result.value : []
}

/** Looks a page ahead, so as to know whether there is one. */
const asPage = async (rows: readonly LogLine[]) => ({
  rows,
  more: rows.length > 0 && (await before(rows.at(-1))).length > 0,
})

const { answer: newest } = useAnswer('clubLog', () => ({}))
const { shown, showMore, allRows } = usePages(
  computedAsync(() => newest.value && asPage(newest.value)),
  async (lines) => asPage(await before(lines.at(-1))),
)
</script>

<template>
  <AppPage title="History">
    <template #actions><PageTabs label="History" :tabs="HISTORY_TABS" /></template>
    <DataTable v-if="shown" title="Club log" :columns="COLUMNS" :rows="shown.rows" :all-rows>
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
          text="Voided results, moved seats, merged players and typed-in scores are listed here, so that nothing changes unseen. To void a result, open its game."
        >
          <AppButton to="/history">Go to the games</AppButton>
        </EmptyState>
      </template>
      <template #after
        ><AppButton v-if="shown.more" tone="quiet" @click="showMore"
          >Show older entries</AppButton
        ></template
      >
    </DataTable>
  </AppPage>
</template>

<script setup lang="ts">
import { computed, onMounted, shallowRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { ResultLine } from '#shared/events/event'
import { moment, sortableMoment } from '../../ui/format'
import AppBadge from '../../ui/AppBadge.vue'
import AppButton from '../../ui/AppButton.vue'
import AppMenu from '../../ui/AppMenu.vue'
import DataTable from '../../ui/DataTable.vue'
import EmptyState from '../../ui/EmptyState.vue'
import type { MenuItem } from '../../ui/menu'
import type { Column } from '../../ui/table'
import { useEvent, useWhole } from '../context'
import CorrectDialog from './CorrectDialog.vue'
import ScoreText from './ScoreText.vue'
import VoidResultDialog from './VoidResultDialog.vue'

const LATEST = 10
const COLUMNS: Column<ResultLine>[] = [
  { key: 'when', name: 'When', value: ({ at }) => sortableMoment(at) },
  { key: 'fixture', name: 'Match', value: ({ fixture }) => fixture },
  {
    key: 'text',
    name: 'Result',
    value: ({ text, voided }) => (voided ? `${text} (void)` : text),
    wide: true,
  },
  { key: 'void', name: 'Actions', numeric: true },
]

const { view, whole, filling } = useEvent()
const { wanted: all, shown } = useWhole('results')
const amending = shallowRef<{ line: ResultLine; by: 'correct' | 'undo' | 'void' } | null>(null)
const rows = computed(() => shown.value?.results ?? view.value.results.slice(0, LATEST))

// A game's page and its end card lead here, to the correction of its own line.
const router = useRouter()
const { query } = useRoute()
onMounted(async () => {
  if (!query.correct) return
  await router.replace({ query: {} })
  const line = (await whole()).results.find(({ gameId }) => gameId === Number(query.correct))
  if (line?.canCorrect) amending.value = { line, by: 'correct' }
})

function itemsFor(line: ResultLine): (MenuItem | false)[] {
  const amend = (by: 'correct' | 'void') => () => (amending.value = { line, by })
  return [
    line.canCorrect && { name: 'Correct', icon: 'pencil', run: amend('correct') },
    (!line.voided || line.canRestore) && {
      name: line.voided ? 'Restore' : 'Void',
      icon: line.voided ? 'undo' : 'close',
      run: amend('void'),
    },
  ]
}
</script>

<template>
  <DataTable
    title="Results"
    :columns="COLUMNS"
    :rows
    :up-to="filling ? 0 : undefined"
    :all-rows="async () => (await whole()).results"
  >
    <template #tools>
      <AppButton
        v-if="view.moreResults || view.results.length > LATEST"
        tone="quiet"
        small
        @click="all = !all"
      >
        {{ all ? `Show the latest ${LATEST}` : 'Show all' }}
      </AppButton>
    </template>
    <template #when="{ row }"
      ><span class="soft">{{ moment(row.at) }}</span></template
    >
    <template #fixture="{ row }"
      ><span class="soft">{{ row.fixture }}</span></template
    >
    <template #text="{ row }">
      <component :is="row.voided ? 's' : 'b'">
        <RouterLink v-if="row.played" :to="`/history/${row.gameId}`"
          ><ScoreText :text="row.text"
        /></RouterLink>
        <ScoreText v-else :text="row.text" />
      </component>
      {{ ' ' }}<AppBadge v-if="row.voided" tone="bad">Void</AppBadge> {{ ' '
      }}<AppBadge v-if="row.correction">Corrected</AppBadge>
    </template>
    <template #void="{ row }">
      <AppMenu :label="`Change: ${row.text}`" :items="itemsFor(row)" small />
    </template>
    <template #empty>
      <EmptyState icon="clock" text="Results appear here as matches are played or typed in." />
    </template>
    <template #after>
      <CorrectDialog
        v-if="amending?.by === 'correct'"
        :line="amending.line"
        @undo="amending = { line: amending.line, by: 'undo' }"
        @close="amending = null"
      />
      <VoidResultDialog
        v-else-if="amending"
        :line="amending.line"
        :undo="amending.by === 'undo'"
        @close="amending = null"
      />
    </template>
  </DataTable>
</template>

<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { ResultLine } from '#shared/events/event'
import { moment, sortableMoment } from '../app/format'
import AppBadge from '../ui/AppBadge.vue'
import AppButton from '../ui/AppButton.vue'
import DataTable from '../ui/DataTable.vue'
import EmptyState from '../ui/EmptyState.vue'
import type { Column } from '../ui/table'
import { useEvent } from './context'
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
  { key: 'void', name: 'Correct or void', numeric: true },
]

const { view } = useEvent()
const all = ref(false)
const amending = shallowRef<{ line: ResultLine; by: 'correct' | 'undo' | 'void' } | null>(null)
const rows = computed(() => view.value.results.slice(0, all.value ? undefined : LATEST))
</script>

<template>
  <DataTable title="Results" :columns="COLUMNS" :rows :all-rows="async () => view.results">
    <template #tools>
      <AppButton v-if="view.results.length > LATEST" tone="quiet" small @click="all = !all">
        {{ all ? `Show the latest ${LATEST}` : `Show all ${view.results.length}` }}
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
        <RouterLink v-if="row.gameId" :to="`/history/${row.gameId}`"
          ><ScoreText :text="row.text"
        /></RouterLink>
        <ScoreText v-else :text="row.text" />
      </component>
      {{ ' ' }}<AppBadge v-if="row.voided" tone="bad">Void</AppBadge> {{ ' '
      }}<AppBadge v-if="row.correction">Corrected</AppBadge>
    </template>
    <template #void="{ row }">
      <AppButton
        v-if="row.typed"
        class="correct"
        :label="`Correct: ${row.text}`"
        tone="quiet"
        small
        @click="amending = { line: row, by: 'correct' }"
        >Correct</AppButton
      >
      <AppButton
        :label="`${row.voided ? 'Restore' : 'Void'}: ${row.text}`"
        tone="quiet"
        small
        @click="amending = { line: row, by: 'void' }"
      >
        {{ row.voided ? 'Restore' : 'Void' }}
      </AppButton>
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

<style scoped>
.correct {
  margin-inline-end: var(--space-2);
}
</style>

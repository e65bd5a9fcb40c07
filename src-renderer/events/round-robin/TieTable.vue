<script setup lang="ts">
import { computed } from 'vue'
import type { Standing, Tie } from '#shared/events/tournament'
import { count } from '#shared/words'
import DataTable from '../../ui/DataTable.vue'
import type { Column } from '../../ui/table'
import { useEvent } from '../context'
import EntrantName from '../EntrantName.vue'
import { markText, TIE_BREAK_NAMES } from './ties'

type Row = Tie['rows'][number]

const props = defineProps<{ tie: Tie; standings: readonly Standing[] }>()

const { nameOf } = useEvent()
const title = computed(() => {
  const { rows } = props.tie
  const { won, withdrawn } = props.standings.find(({ entrant }) => entrant === rows[0]!.entrant)!
  return `Among the ${rows.length}${withdrawn ? ' who withdrew' : ''} on ${count(won, 'win')}`
})
const columns = computed((): Column<Row>[] => [
  { key: 'name', name: 'Entrant', value: ({ entrant }) => nameOf(entrant), wide: true },
  ...[...new Set(['won' as const, ...props.tie.decidedBy])].map((key) => ({
    key,
    name: TIE_BREAK_NAMES[key],
    value: ({ marks }: Row) => markText(key, marks[key]),
    numeric: true,
  })),
])
</script>

<template>
  <DataTable class="tie" :title :columns :rows="tie.rows">
    <template #name="{ row }"
      ><b><EntrantName :id="row.entrant" /></b
    ></template>
    <template #after
      ><p class="soft">Only their matches against each other count here.</p></template
    >
  </DataTable>
</template>

<style scoped>
/* A large round robin has a dozen of these, far below the fold. */
.tie {
  content-visibility: auto;
  contain-intrinsic-height: auto 16rem;
}
</style>

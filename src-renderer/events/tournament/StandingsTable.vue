<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Standing, TournamentView } from '#shared/events/tournament'
import AppBadge from '../../ui/AppBadge.vue'
import AppButton from '../../ui/AppButton.vue'
import DataTable from '../../ui/DataTable.vue'
import RankMedal from '../../ui/RankMedal.vue'
import type { Column } from '../../ui/table'
import ChangeDialog from '../ChangeDialog.vue'
import { useEvent } from '../context'
import EntrantName from '../EntrantName.vue'

/** In a table, places are by results rather than by the round reached. */
const props = defineProps<{ tournament: TournamentView; isTable?: boolean }>()

const { view, nameOf } = useEvent()
const withdrawing = ref<number | null>(null)

const figure = (name: string, value: (row: Standing) => string | number): Column<Standing> => {
  return { key: name, name, value, numeric: true }
}
// With an en dash, because a spreadsheet would read 6-4 as a date.
const tiebreakers =
  view.value.terms.mode === 'race'
    ? [figure('Score', ({ score }) => score[0])]
    : [
        figure('Sets', ({ sets }) => sets.join('–')),
        figure('Games', ({ games }) => games.join('–')),
        figure('Points', ({ points }) => points.join('–')),
      ]
const columns: Column<Standing>[] = [
  { key: 'place', name: 'Place', value: (row) => (placed(row) ? row.place : null) },
  { key: 'name', name: 'Entrant', value: ({ entrant }) => nameOf(entrant), wide: true },
  figure('Seed', ({ seed }) => seed),
  figure('Won', ({ won }) => won),
  figure('Lost', ({ lost }) => lost),
  ...(props.isTable ? tiebreakers : []),
  {
    key: 'withdraw',
    name: 'Withdrawal',
    value: ({ withdrawn }) => (withdrawn ? 'Withdrew' : null),
    numeric: true,
  },
]

const anyResult = computed(() => props.tournament.standings.some(({ won }) => won > 0))
/** A place that says nothing yet is left blank, rather than handing everyone a gold medal. */
const placed = ({ stillIn }: Standing) => (props.isTable ? anyResult.value : !stillIn)
</script>

<template>
  <DataTable :title="isTable ? 'Table' : 'Standings'" :columns :rows="tournament.standings">
    <template #place="{ row }"
      ><RankMedal v-if="placed(row)" :rank="row.place" :plain="!tournament.over" /><span v-else
        >–</span
      ></template
    >
    <template #name="{ row }"
      ><b><EntrantName :id="row.entrant" /></b
    ></template>
    <template #withdraw="{ row }">
      <AppBadge v-if="row.withdrawn">Withdrew</AppBadge>
      <AppButton
        v-else-if="row.stillIn"
        :label="`Withdraw ${nameOf(row.entrant)}`"
        tone="quiet"
        small
        @click="withdrawing = row.entrant"
        >Withdraw</AppButton
      >
      <span v-else />
    </template>
    <template #after>
      <p v-if="isTable" class="soft">
        Entrants level on wins are ordered by the matches among themselves.
      </p>
      <ChangeDialog
        v-if="withdrawing !== null"
        title="Withdraw?"
        action="Withdraw"
        name="withdrawEntrant"
        :input="{ entrant: withdrawing }"
        @close="withdrawing = null"
      >
        <b>{{ nameOf(withdrawing) }}</b> will lose any match under way, and give a walkover in all
        those to come. Their results so far stand.
      </ChangeDialog>
    </template>
  </DataTable>
</template>

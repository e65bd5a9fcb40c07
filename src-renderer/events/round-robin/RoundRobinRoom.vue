<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import type { Standing, TournamentView } from '#shared/events/tournament'
import { useEvent } from '../context'
import NextMatches from '../tournament/NextMatches.vue'
import StandingsTable from '../tournament/StandingsTable.vue'
import { useInstalments } from './instalments'
import RoundFixtures from './RoundFixtures.vue'
import TieTable from './TieTable.vue'
import { tieBreakOf } from './ties'

const props = defineProps<{ view: { tournament: TournamentView } }>()

const { nameOf, filling } = useEvent()
const tournament = computed(() => props.view.tournament)
const anyResult = computed(() => tournament.value.standings.some(({ won }) => won > 0))
const tieBreak = ({ entrant }: Standing) => tieBreakOf(tournament.value.ties, entrant, nameOf)
// Between two, the table has said it all.
const ties = computed(() => tournament.value.ties.filter(({ rows }) => rows.length > 2))

const rowsAbove = (tie: number) =>
  ties.value
    .slice(0, tie)
    .reduce((sum, { rows }) => sum + rows.length, tournament.value.standings.length)
const upTo = useInstalments(rowsAbove(Infinity))
watchEffect(() => (filling.value = upTo.value < Infinity))
</script>

<template>
  <NextMatches :tournament />
  <div class="room" :aria-busy="filling">
    <div class="stack">
      <StandingsTable
        title="Table"
        :tournament
        :up-to
        :placed="() => anyResult"
        :figures="['won', 'lost']"
        :why="{ name: 'Head to head', of: tieBreak }"
      />
      <TieTable
        v-for="(tie, index) in ties"
        :key="tie.rows[0]!.entrant"
        :tie
        :up-to="Math.max(0, upTo - rowsAbove(index))"
        :standings="tournament.standings"
      />
    </div>
    <RoundFixtures :rounds="tournament.sections[0]!.rounds" :up-to />
  </div>
</template>

<style scoped>
.room {
  display: grid;
  grid-template-columns: 3fr 2fr;
  align-items: start;
  gap: var(--space-4);
}
</style>

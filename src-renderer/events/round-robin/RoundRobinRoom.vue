<script setup lang="ts">
import { computed } from 'vue'
import type { Standing, TournamentView } from '#shared/events/tournament'
import { useEvent } from '../context'
import NextMatches from '../tournament/NextMatches.vue'
import StandingsTable from '../tournament/StandingsTable.vue'
import RoundFixtures from './RoundFixtures.vue'
import TieTable from './TieTable.vue'
import { tieBreakOf } from './ties'

const props = defineProps<{ view: { tournament: TournamentView } }>()

const { nameOf } = useEvent()
const tournament = computed(() => props.view.tournament)
const anyResult = computed(() => tournament.value.standings.some(({ won }) => won > 0))
const tieBreak = ({ entrant }: Standing) => tieBreakOf(tournament.value.ties, entrant, nameOf)
</script>

<template>
  <NextMatches :tournament />
  <div class="room">
    <div class="stack">
      <StandingsTable
        title="Table"
        :tournament
        :placed="() => anyResult"
        :figures="['won', 'lost']"
        :why="{ name: 'Head to head', of: tieBreak }"
      />
      <!-- Between two, the table has said it all. -->
      <TieTable
        v-for="tie in tournament.ties.filter(({ rows }) => rows.length > 2)"
        :key="tie.rows[0]!.entrant"
        :tie
        :standings="tournament.standings"
      />
    </div>
    <RoundFixtures :rounds="tournament.sections[0]!.rounds" />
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

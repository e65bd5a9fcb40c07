<script setup lang="ts">
import type { TournamentView } from '#shared/events/tournament'
import NextMatches from '../tournament/NextMatches.vue'
import StandingsTable from '../tournament/StandingsTable.vue'
import RoundFixtures from './RoundFixtures.vue'

defineProps<{ view: { tournament: TournamentView } }>()
</script>

<template>
  <NextMatches :tournament="view.tournament" />
  <StandingsTable :tournament="view.tournament" is-table />
  <RoundFixtures :rounds="view.tournament.sections[0]!.rounds" />
</template>

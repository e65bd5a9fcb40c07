<script setup lang="ts">
import type { TournamentView } from '#shared/events/tournament'
import BracketDraw from './BracketDraw.vue'
import NextMatches from './NextMatches.vue'
import { useSharedMatches } from './shared-matches'
import StandingsTable from './StandingsTable.vue'

const props = defineProps<{ view: { tournament: TournamentView } }>()

useSharedMatches('Bracket', () => props.view.tournament.sections)
</script>

<template>
  <NextMatches :tournament="view.tournament" />
  <BracketDraw v-for="section in view.tournament.sections" :key="section.key" :section />
  <StandingsTable :tournament="view.tournament" />
</template>

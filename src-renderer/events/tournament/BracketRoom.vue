<script setup lang="ts">
import { computed } from 'vue'
import type { Standing, TournamentView } from '#shared/events/tournament'
import BracketDraw from './BracketDraw.vue'
import NextMatches from './NextMatches.vue'
import { useSharedMatches } from './shared-matches'
import StandingsTable from './StandingsTable.vue'

const props = defineProps<{ view: { tournament: TournamentView } }>()

useSharedMatches('Bracket', () => props.view.tournament.sections)

/** Sections and their rounds are in the order of play, so an entrant's last is the furthest. */
const furthest = computed(() => {
  const rounds = props.view.tournament.sections.flatMap((section) => section.rounds)
  return new Map(
    rounds.flatMap(({ name, matches }) =>
      matches
        .filter(({ status }) => status !== 'not-needed')
        .flatMap(({ slots }) => slots.filter((slot) => slot.type === 'entrant'))
        .map(({ entrant }) => [entrant, name] as const),
    ),
  )
})

const reached = ({ entrant }: Standing) =>
  props.view.tournament.champions.includes(entrant) ? 'Champion' : furthest.value.get(entrant)!
</script>

<template>
  <NextMatches :tournament="view.tournament" />
  <BracketDraw v-for="section in view.tournament.sections" :key="section.key" :section />
  <StandingsTable
    title="Standings"
    :tournament="view.tournament"
    :placed="({ settled }) => settled"
    :figures="view.tournament.sections.length > 1 ? ['won', 'lost'] : ['won']"
    :why="{ name: 'Reached', of: reached }"
  />
</template>

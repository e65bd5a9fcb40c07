<script setup lang="ts">
import { computed } from 'vue'
import type { TournamentView } from '#shared/events/tournament'
import { count } from '#shared/words'
import AppButton from '../../ui/AppButton.vue'
import { EVENT_ACTIONS } from '../actions'
import { useComputerMatches } from '../computer-matches'
import { useEvent } from '../context'
import FixtureCard from '../results/FixtureCard.vue'

const props = defineProps<{ tournament: TournamentView }>()

const { fixtures } = useEvent()
const { ready, running, progress, toggle } = useComputerMatches()

/** Who is on and who is next: any match under way, and then those that can start. */
const upcoming = computed(() => {
  const { sections, playing, next, afterNext } = props.tournament
  const rounds = sections.flatMap((section) => section.rounds)
  const cards = [
    ...playing.map((match) => ({ match, when: `On now: match ${match.number}` })),
    { match: next, when: 'Next match' },
    { match: playing.length > 0 ? null : afterNext, when: 'After that' },
  ]
  return cards.flatMap(({ match, when }) => {
    if (!match) return []
    const round = rounds.find(({ key }) => key === match.round)!
    return { fixture: fixtures.value.get(match.id)!, caption: `${when} · ${round.name}` }
  })
})
</script>

<template>
  <div v-if="upcoming.length > 0" class="upcoming">
    <FixtureCard
      v-for="(card, index) in upcoming"
      :key="index"
      v-bind="card"
      :first="index === 0"
    />
  </div>
  <div v-if="ready.length > 0" class="row">
    <AppButton
      :icon="running ? 'pause' : 'robot'"
      :action="EVENT_ACTIONS.computers"
      small
      @click="toggle"
    >
      {{ running ? 'Stop the computers' : 'Let the computers play' }}
    </AppButton>
    <span class="soft">
      {{
        running ? progress : `${count(ready.length, 'match is', 'matches are')} between computers`
      }}
    </span>
  </div>
</template>

<style scoped>
.upcoming {
  display: grid;
  grid-template-columns: 3fr 2fr;
  gap: var(--space-4);
}

.upcoming > :only-child {
  grid-column: span 2;
}
</style>

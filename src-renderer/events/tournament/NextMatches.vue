<script setup lang="ts">
import { computed } from 'vue'
import type { TournamentView } from '#shared/events/tournament'
import { count } from '#shared/words'
import AppButton from '../../ui/AppButton.vue'
import { EVENT_ACTIONS } from '../actions'
import { useComputerMatches } from '../computer-matches'
import { useEvent } from '../context'
import FixtureCard from '../FixtureCard.vue'

const props = defineProps<{ tournament: TournamentView }>()

const { fixtures } = useEvent()
const { ready, running, progress, toggle } = useComputerMatches()

/** Any match under way, and then the next that can start. */
const upcoming = computed(() => {
  const { sections, next } = props.tournament
  const rounds = sections.flatMap((section) => section.rounds)
  const playing = rounds
    .flatMap(({ matches }) => matches)
    .filter(({ status }) => status === 'playing')
  return [...playing, ...(next ? [next] : [])].map((match) => {
    const round = rounds.find(({ key }) => key === match.round)!
    const which = match.status === 'playing' ? `Match ${match.number}` : 'Next match'
    return { fixture: fixtures.value.get(match.id)!, caption: `${which} · ${round.name}` }
  })
})
</script>

<template>
  <FixtureCard
    v-for="(card, index) in upcoming"
    :key="index"
    class="next"
    v-bind="card"
    :first="index === 0"
  />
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
.next {
  --fixture-size: var(--size-xl);
}
</style>

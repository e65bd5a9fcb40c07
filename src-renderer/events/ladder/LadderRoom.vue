<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { LadderView } from '#shared/events/ladder'
import { count } from '#shared/words'
import EmptyState from '../../ui/EmptyState.vue'
import { useEvent } from '../context'
import FixtureCard from '../results/FixtureCard.vue'
import LadderRungs from './LadderRungs.vue'
import LeftMembers from './LeftMembers.vue'
import PositionsChart from './PositionsChart.vue'

const props = defineProps<{ view: { ladder: LadderView } }>()

const { view: event, fixtures } = useEvent()
const ladder = computed(() => props.view.ladder)

/** A challenge made on this page goes to the top, so that the next Enter plays that one. */
const justMade = ref<number>()
watch(
  () => ladder.value.open.map(({ number }) => number),
  (now, before) => (justMade.value = now.find((one) => !before.includes(one)) ?? justMade.value),
)
const open = computed(() =>
  ladder.value.open.toSorted(
    (a, b) => Number(b.number === justMade.value) - Number(a.number === justMade.value),
  ),
)

const houseRules = computed(() => {
  const { reach, deadlineDays, rematchDays } = ladder.value.settings
  const rules = [
    `Challenge up to ${count(reach, 'rung')} above, and win to take that rung.`,
    'Someone who is away keeps their rung, and is skipped.',
    deadlineDays && `A defender has ${count(deadlineDays, 'day')} to start, or forfeits.`,
    rematchDays && `A rematch waits ${count(rematchDays, 'day')}.`,
  ]
  return rules.filter(Boolean).join(' ')
})
</script>

<template>
  <div class="room">
    <LadderRungs v-if="ladder.rungs.length > 0" :ladder />
    <div v-else class="panel">
      <EmptyState icon="ladder" text="Nobody is on the ladder. Join puts the first on it." />
    </div>
    <div class="stack">
      <FixtureCard
        v-for="({ number }, index) in open"
        :key="number"
        :fixture="fixtures.get(number)!"
        :caption="`Challenge ${number}`"
        :first="index === 0"
      />
      <section v-if="ladder.endedAt === null" class="panel">
        <h2 v-if="ladder.open.length === 0">No open challenges</h2>
        <p class="soft">{{ houseRules }}</p>
        <p v-if="!event.canEnd" class="soft">
          The season cannot end while a challenge is being played.
        </p>
      </section>
      <PositionsChart v-if="ladder.positions.length > 0" :ladder />
      <LeftMembers v-if="ladder.endedAt === null && ladder.left.length > 0" :left="ladder.left" />
    </div>
  </div>
</template>

<style scoped>
.room {
  --first-names: 2rem;

  display: grid;
  grid-template-columns: 6fr 5fr;
  align-items: start;
  gap: var(--space-5);
}
</style>

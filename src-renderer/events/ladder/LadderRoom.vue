<script setup lang="ts">
import { computed, ref } from 'vue'
import type { LadderView } from '#shared/events/ladder'
import { count } from '#shared/words'
import AppButton from '../../ui/AppButton.vue'
import EmptyState from '../../ui/EmptyState.vue'
import { useEvent } from '../context'
import FixtureCard from '../FixtureCard.vue'
import JoinDialog from './JoinDialog.vue'
import LadderRungs from './LadderRungs.vue'
import PositionsChart from './PositionsChart.vue'

const props = defineProps<{ view: { ladder: LadderView } }>()

const { fixtures } = useEvent()
const ladder = computed(() => props.view.ladder)
const joining = ref(false)

const houseRules = computed(() => {
  const { reach, deadlineDays, rematchDays } = ladder.value.settings
  const rules = [
    `Challenge up to ${count(reach, 'rung')} above, and win to take that rung.`,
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
      <EmptyState icon="ladder" text="Nobody is on the ladder. Newcomers join at the bottom.">
        <AppButton v-if="ladder.endedAt === null" tone="primary" @click="joining = true"
          >Add the first</AppButton
        >
      </EmptyState>
    </div>
    <div class="stack">
      <FixtureCard
        v-for="({ number }, index) in ladder.open"
        :key="number"
        :fixture="fixtures.get(number)!"
        :caption="`Challenge ${number}`"
        :first="index === 0"
      />
      <section v-if="ladder.endedAt === null" class="panel">
        <h2 v-if="ladder.open.length === 0">No open challenges</h2>
        <p class="soft">{{ houseRules }}</p>
      </section>
      <PositionsChart v-if="ladder.positions.length > 0" :ladder />
    </div>
    <JoinDialog v-if="joining" :ladder @close="joining = false" />
  </div>
</template>

<style scoped>
.room {
  display: grid;
  grid-template-columns: 6fr 5fr;
  align-items: start;
  gap: var(--space-5);
}
</style>

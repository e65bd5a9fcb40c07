<script setup lang="ts">
import { computed } from 'vue'
import type { LadderView } from '#shared/events/ladder'
import { count, moment } from '../app/format'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import { useEvent } from './context'
import FixtureCard from './FixtureCard.vue'
import LadderRungs from './LadderRungs.vue'
import PositionsChart from './PositionsChart.vue'

const props = defineProps<{ ladder: LadderView }>()
defineEmits<{ join: [] }>()

const { fixtures } = useEvent()

const houseRules = computed(() => {
  const { reach, deadlineDays, rematchDays } = props.ladder.settings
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
        <AppButton v-if="ladder.endedAt === null" tone="primary" @click="$emit('join')"
          >Add the first</AppButton
        >
      </EmptyState>
    </div>
    <div class="stack">
      <FixtureCard
        v-for="({ number, dueAt }, index) in ladder.open"
        :key="number"
        :fixture="fixtures.get(number)!"
        :caption="`Challenge ${number}`"
        :note="dueAt === null ? undefined : `To start by ${moment(dueAt)}`"
        :first="index === 0"
      />
      <section v-if="ladder.endedAt === null" class="panel">
        <h2 v-if="ladder.open.length === 0">No open challenges</h2>
        <p class="soft">{{ houseRules }}</p>
      </section>
      <PositionsChart v-if="ladder.positions.length > 0" :ladder />
    </div>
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

<script setup lang="ts">
import { computed } from 'vue'
import type { SeatInfo } from '#shared/games'
import type { Card } from '#shared/tennis/view'
import { REACHES, strokeName } from '#shared/tennis/words'
import FitName from '../../../ui/FitName.vue'
import HeldDie from '../court/HeldDie.vue'
import StrokeLeaves from './StrokeLeaves.vue'
import { sumBehind } from './sums'

/**
 * What a card says of a held die. When nothing lands, one card is the way `out` and the rest
 * stand `aside`.
 */
const props = defineProps<{
  option: Card
  seat: number
  seats: readonly SeatInfo[]
  part?: 'out' | 'aside'
}>()

const foreseen = computed(() => props.option.foreseen!)
const name = computed(() => {
  const { outcome } = foreseen.value
  if (props.part === 'out') return 'Out of reach'
  return outcome === 'in' ? strokeName(props.option.stroke) : 'Miss'
})
const kit = computed(() => {
  const { outcome, powerEarned, damageTaken } = foreseen.value
  if (outcome === 'broke') return 'Breaks the racket'
  return powerEarned ? `+${powerEarned} power` : damageTaken ? `${damageTaken} damage` : ''
})
</script>

<template>
  <span class="face" :class="part">
    <span class="unseen">Spend the {{ option.stroke.roll }}: </span>
    <HeldDie :value="option.stroke.roll!" :paint="`var(--seat-${seat})`" />
    <template v-if="part !== 'aside'">
      <span class="stroke">
        <b class="display">{{ name }}</b>
        <span>{{ sumBehind(option) || 'Needs' }} {{ option.needs }}</span>
        <span class="kit">{{ kit }}</span>
      </span>
      <StrokeLeaves v-if="option.leaves.length > 0" :option :seats />
      <span v-else-if="foreseen.reply" class="leaves" :class="foreseen.reply.reach">
        <span
          ><FitName :name="seats[foreseen.reply.seat]!.name" /> needs
          {{ foreseen.reply.needs }}</span
        >
        <b>{{ REACHES[foreseen.reply.reach] }}</b>
      </span>
      <span v-else class="leaves lost">
        <b>{{ part === 'out' ? 'Let it go' : 'Lose the point' }}</b>
        <span>and roll a new die</span>
      </span>
    </template>
    <span v-else class="kit">{{ kit }}</span>
  </span>
</template>

<style scoped>
.face {
  display: grid;
  grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr);
  align-items: center;
  gap: 0.2rem 0.1rem;
  font-size: 0.8rem;
  font-weight: 700;
}

svg {
  width: 3.5rem;
  margin-inline: -0.25rem;
}

.stroke {
  display: grid;
}

.stroke b {
  font-size: 1.35rem;
}

.kit {
  font-weight: 900;
}

.leaves {
  display: grid;
  grid-column: 1 / -1;
  padding: 0.2rem;
  border-radius: 0.5rem;
  background: #1c242014;
  font-size: 0.95rem;
}

.leaves > span {
  display: flex;
  justify-content: center;
  min-width: 0;
  column-gap: 0.25em;
  white-space: nowrap;
}

.none {
  background: var(--ink);
  color: var(--ball);
}

.lost {
  background: #ffb0a3;
}

.out {
  grid-template-columns: auto auto;
  justify-content: space-evenly;
}

.out .stroke b {
  font-size: 1.9rem;
}

.aside {
  grid-template-columns: 100%;
  justify-items: center;
  white-space: normal;
}
</style>

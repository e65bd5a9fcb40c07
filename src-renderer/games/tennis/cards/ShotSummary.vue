<script setup lang="ts">
import { computed } from 'vue'
import type { SeatInfo } from '#shared/games'
import type { Card } from '#shared/tennis/view'
import { strokeName } from '#shared/tennis/words'
import { percent } from '../../../ui/format'
import { useSettings } from '../../../services/settings'
import { flightOf, shapeOf } from '../court/geometry'
import StrokeLeaves from './StrokeLeaves.vue'
import { sumBehind } from './sums'

/** What a card says of a stroke that is still to be rolled for. */
const props = defineProps<{ option: Card; seats: readonly SeatInfo[] }>()

const settings = useSettings()

const path = computed(() => {
  const flight = flightOf(shapeOf(props.option.stroke), { x: 4, y: 38 }, { x: 196, y: 38 }, true)
  return `M${flight.map(({ x, y }) => `${x} ${y}`).join('L')}`
})
</script>

<template>
  <span class="face" :class="{ full: option.leaves.length > 0 }">
    <b class="name display">{{ strokeName(option.stroke) }}</b>
    <svg
      v-if="option.leaves.length === 0"
      viewBox="0 0 200 56"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d="M0 53h200M100 53V42" class="floor" />
      <path :d="path" class="flight" />
    </svg>
    <span class="sum">{{ sumBehind(option) }}</span>
    <span class="sum"
      ><b class="display">{{ option.needs }}</b
      >{{ option.needs < 20 ? ' or more' : '' }}</span
    >
    <span class="foot">
      <b v-if="settings.current.showChances">{{ percent(option.chance) }}</b>
      <span v-if="'shot' in option.stroke">Sends {{ option.passes }}</span>
    </span>
    <StrokeLeaves v-if="option.leaves.length > 0" :option :seats />
  </span>
</template>

<style scoped>
.face {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto auto auto / 100%;
}

/* What the stroke leaves takes the room of its flight. */
.full {
  grid-template-rows: none;
  align-content: space-between;
  margin-top: -0.3rem;
  line-height: 1;
}

.name {
  font-size: 1.25rem;
}

svg {
  width: 100%;
  height: calc(100% - 0.15rem);
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
}

path {
  stroke-width: 0.13rem;
  vector-effect: non-scaling-stroke;
}

.floor {
  stroke: currentColor;
  opacity: 0.33;
}

.flight {
  stroke: currentColor;
  stroke-dasharray: 0.05rem 0.28rem;
  stroke-width: 0.16rem;
}

.sum {
  font-size: 0.85rem;
  font-weight: 700;
}

.sum b {
  font-size: 1.5rem;
  line-height: 1;
}

.foot {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin-top: 0.1rem;
  font-size: min(var(--size-s), 0.95rem);
}

.foot > :only-child {
  margin: auto;
}
</style>

<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { ViewOf } from '#shared/games'
import { seatPaints } from '../../../faces/paints'
import PlayerFace from '../../../faces/PlayerFace.vue'

/** Who had won more points, after each one. It takes whatever height the story leaves. */
const props = defineProps<{ view: ViewOf<'tennis'> }>()

/** The least room that it is drawn in, as height over width, which holds at any size of window. */
const FLATTEST = 0.08

const { width, height } = useElementSize(useTemplateRef('room'))
const fits = computed(() => height.value > FLATTEST * width.value)
const winner = computed(() => props.view.board.winner!)
const leads = computed(() => {
  let lead = 0
  return props.view.board.story!.pointWinners.map(
    (side) => (lead += side === winner.value ? 1 : -1),
  )
})
const reach = computed(() => leads.value.reduce((most, lead) => Math.max(most, Math.abs(lead)), 1))

/** The winners' lead goes up, and the losers' down. */
function outlineOf(sign: 1 | -1): string {
  const steps = leads.value.map((lead) => `V${-sign * Math.max(0, sign * lead)}h1`)
  return `M0 0${steps.join('')}V0z`
}
</script>

<template>
  <div ref="room" class="room">
    <figure v-if="fits && leads.length > 0" :style="seatPaints(view.seats)">
      <div class="faces">
        <PlayerFace v-for="side in [winner, 1 - winner]" :key="side" :who="view.seats[side]" />
      </div>
      <svg
        :viewBox="`0 ${-reach} ${leads.length} ${2 * reach}`"
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path :d="outlineOf(1)" :fill="`var(--seat-${winner})`" />
        <path :d="outlineOf(-1)" :fill="`var(--seat-${1 - winner})`" />
      </svg>
      <figcaption class="caption">The lead, point by point</figcaption>
    </figure>
  </div>
</template>

<style scoped>
.room {
  position: relative;
  flex: 1;
}

figure {
  --face: 1.3rem;

  position: absolute;
  inset: 0;
  display: grid;
  grid-template: 100% / auto 1fr 5.4rem;
  align-items: center;
  gap: var(--space-2);
}

.faces {
  display: grid;
  gap: 0.2rem;
  width: 1.5rem;
}

svg {
  overflow: visible;
  width: 100%;
  height: 92%;
}

path {
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 0.1rem;
  vector-effect: non-scaling-stroke;
}

figcaption {
  font-size: 0.7rem;
  line-height: 1.2;
}
</style>

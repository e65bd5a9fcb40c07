<script setup lang="ts">
import { computed } from 'vue'
import type { ViewOf } from '#shared/games'
import type { Chase } from '#shared/hero-run/progress'
import GameTools from '../../../../play/GameTools.vue'
import AppBadge from '../../../../ui/AppBadge.vue'
import MapButton from '../../map/MapButton.vue'
import RoadTrack from '../../road/RoadTrack.vue'
import RaceStrip from './RaceStrip.vue'
import RunHint from '../hero/RunHint.vue'

const props = defineProps<{ view: ViewOf<'hero-run'>; chase?: Chase }>()

const board = computed(() => props.view.board)
const last = computed(
  () => board.value.roundCap ?? board.value.road?.acts.at(-1)?.stops.at(-1)?.round,
)
/** A road with maps is too long for the header, which shows the act under way. */
const acts = computed(() => {
  const { road, map } = board.value
  return map ? [road!.acts[road!.act]!] : road?.acts
})
/** The runners' names need the room that the map's button takes. */
const crowded = computed(() => board.value.map !== null && board.value.seats.length > 2)
const label = computed(() => {
  if (props.chase?.table === 'practice') return 'Practice: does not count'
  if (props.chase?.table === 'late') return 'Too late to count'
  if (props.chase?.table === 'daily') return 'Daily'
  return board.value.seats.length === 1 && board.value.road && `Rank ${board.value.road.rank}`
})
</script>

<template>
  <header :class="{ crowded }">
    <h1>
      Round {{ board.round }}<small v-if="last"> of {{ last }}</small>
    </h1>
    <AppBadge v-if="label" class="label" :tone="view.uncounted ? undefined : 'brass'">{{
      label
    }}</AppBadge>
    <RaceStrip v-if="board.seats.length > 1" :view />
    <RoadTrack v-else-if="acts" class="track" :acts :here="board.round" />
    <GameTools class="tools" :view
      ><MapButton v-if="board.map" :view :map="board.map" :crowded /><RunHint
        v-if="!view.noCoach"
        :view
        :crowded
    /></GameTools>
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding: 0 var(--space-4);
  background: var(--ground-deep);
}

header > :not(ol) {
  flex: none;
}

h1 {
  font-size: 1.7rem;
}

.crowded {
  gap: var(--space-2);
}

.crowded h1 {
  font-size: 1.25rem;
}

small {
  font-size: 1rem;
}

header > .label {
  font-size: 0.85rem;
}

.track {
  --stop: 1.45rem;

  flex: 1;
}

.tools {
  margin-left: auto;
}
</style>

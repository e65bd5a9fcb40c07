<script setup lang="ts">
import { computed } from 'vue'
import type { LadderView } from '#shared/events/ladder'
import { ordinal } from '#shared/words'
import { date } from '../../ui/format'
import AppButton from '../../ui/AppButton.vue'
import LineChart, { type Series } from '../../ui/LineChart.vue'
import { useEvent, useWhole } from '../context'
import SelectField from '../../ui/SelectField.vue'
import { useKept } from '../../ui/visits/visits'

const props = defineProps<{ ladder: LadderView }>()

/** More lines than this are a tangle, so the rest are looked at one at a time. */
const MOST_LINES = 6
const LEADERS = 0

const { nameOf } = useEvent()
const { wanted: wholeSeason, shown } = useWhole('positions')
const positions = computed(
  () => (shown.value && 'ladder' in shown.value ? shown.value : props).ladder.positions,
)
const followed = useKept('followed', LEADERS)
const options = computed(() => [
  { value: LEADERS, name: 'The leaders' },
  ...positions.value.map(({ entrant }) => ({ value: entrant, name: nameOf(entrant) })),
])

const lines = computed(() => {
  const { rungs } = props.ladder
  const leaders = rungs.slice(0, MOST_LINES).map(({ entrant }) => entrant)
  const wanted = followed.value === LEADERS ? leaders : [followed.value]
  return positions.value.filter(
    ({ entrant }) => positions.value.length <= MOST_LINES || wanted.includes(entrant),
  )
})
const points = computed(() => lines.value.flatMap((line) => line.points))
/** Time off the ladder is drawn a step below the lowest rung. */
const off = computed(() => points.value.reduce((low, { rung }) => Math.max(low, rung ?? 0), 1) + 1)
const bottom = computed(() => off.value - (points.value.some(({ rung }) => !rung) ? 0 : 1))

const series = computed(() => {
  const end = points.value.reduce(
    (last, { at }) => Math.max(last, at),
    props.ladder.endedAt ?? Date.now(),
  )
  return lines.value.map(({ entrant, points }): Series => {
    const steps = [...points, { ...points.at(-1)!, at: end }]
    return {
      name: nameOf(entrant),
      points: steps.map(({ at, rung }) => [at, rung ?? off.value]),
    }
  })
})
</script>

<template>
  <section class="panel stack">
    <div class="row spread">
      <h2>Positions over time</h2>
      <AppButton v-if="ladder.morePositions" tone="quiet" small @click="wholeSeason = !wholeSeason">
        {{ wholeSeason ? 'Show the latest' : 'Show the whole season' }}
      </AppButton>
    </div>
    <SelectField
      v-if="positions.length > MOST_LINES"
      v-model="followed"
      label="Follow"
      inline
      :options
    />
    <LineChart
      v-if="series.length > 0"
      label="Each member's rung over time. The results below tell each change."
      :series
      :range="[bottom, 1]"
      :x-text="date"
      :y-text="(rung) => (rung === off ? 'Off' : ordinal(rung))"
      stepped
    />
  </section>
</template>

<style scoped>
section {
  --chart-height: 17rem;
}

/* The panel is too narrow for the names to go between the dates. */
section :deep(figcaption) {
  flex-wrap: wrap;
  row-gap: var(--space-1);
}

section :deep(.legend) {
  order: 1;
  width: 100%;
}
</style>

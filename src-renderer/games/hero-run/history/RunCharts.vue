<script setup lang="ts">
import type { ChartPoint } from '#shared/hero-run/types'
import LineChart from '../../../ui/LineChart.vue'

const props = defineProps<{ lines: readonly { name: string; chart: readonly ChartPoint[] }[] }>()

const seriesOf = (measure: 'health' | 'score') =>
  props.lines.map(({ name, chart }) => ({
    name,
    points: chart.map((point) => [point.round, point[measure]] as const),
  }))

const roundName = (round: number) => (round === 0 ? 'Start' : `Round ${round}`)
</script>

<template>
  <div class="charts">
    <div v-for="measure in ['health', 'score'] as const" :key="measure">
      <h3 class="caption">{{ measure }}</h3>
      <LineChart :label="`${measure} by round`" :series="seriesOf(measure)" :x-text="roundName" />
    </div>
  </div>
</template>

<style scoped>
.charts {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-5);
}

h3 {
  margin-bottom: var(--space-2);
  font-family: var(--plain);
}
</style>

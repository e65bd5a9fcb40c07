<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import FitName from './FitName.vue'
import { ticksBetween } from './ticks'

export interface Series {
  readonly name: string
  /** Whose colour it takes, if not its own place's in the list. */
  readonly seat?: number
  readonly points: readonly (readonly [x: number, y: number])[]
}

const props = defineProps<{
  /** What the chart shows, for those who cannot see it. */
  label: string
  series: readonly Series[]
  /** The values at the bottom and the top, in either order. By default they fit the points. */
  range?: readonly [number, number]
  xText?: (x: number) => string
  yText?: (y: number) => string
  /** Holds each value until the next, rather than sloping to it. */
  stepped?: boolean
}>()

// Each line has a pattern as well as a colour.
const DASHES = ['none', '9 6', '2 6', '12 5 2 5', '5 5']
const MARGIN = 6

const plot = useTemplateRef('plot')
const { width, height } = useElementSize(plot)

const all = computed(() => props.series.flatMap(({ points }) => points))
const extent = (axis: 0 | 1) =>
  all.value.reduce<[number, number]>(
    ([low, high], point) => [Math.min(low, point[axis]), Math.max(high, point[axis])],
    [Infinity, -Infinity],
  )

const xRange = computed(() => extent(0))
const yTicks = computed(() =>
  props.range
    ? [...new Set([...ticksBetween(...props.range), props.range[1]])]
    : ticksBetween(...extent(1), true),
)
const yRange = computed(() => props.range ?? ([yTicks.value[0]!, yTicks.value.at(-1)!] as const))

const share = (value: number, [from, to]: readonly [number, number]) =>
  from === to ? 0.5 : (value - from) / (to - from)
const left = (x: number) => MARGIN + share(x, xRange.value) * (width.value - 2 * MARGIN)
const top = (y: number) =>
  height.value - MARGIN - share(y, yRange.value) * (height.value - 2 * MARGIN)

function pathOf({ points }: Series): string {
  const move = props.stepped
    ? (x: number, y: number) => `H${x}V${y}`
    : (x: number, y: number) => `L${x} ${y}`
  return points
    .map(([x, y], index) => (index === 0 ? `M${left(x)} ${top(y)}h0` : move(left(x), top(y))))
    .join('')
}

const look = (index: number) => ({
  stroke: `var(--chart-${(props.series[index]!.seat ?? index) % 4})`,
  strokeDasharray: DASHES[index % DASHES.length],
})
const yLabel = (y: number) => props.yText?.(y) ?? y.toLocaleString()
</script>

<template>
  <figure class="chart">
    <div class="ys soft" aria-hidden="true">
      <span v-for="y in yTicks" :key="y" :style="{ translate: `0 calc(${top(y)}px - 50%)` }">{{
        yLabel(y)
      }}</span>
    </div>
    <div ref="plot" class="plot">
      <svg role="img" :aria-label="label" :width :height>
        <path v-for="y in yTicks" :key="y" class="grid" :d="`M0 ${top(y)}H${width}`" />
        <path
          v-for="(line, index) in series"
          :key="index"
          class="line"
          :d="pathOf(line)"
          :style="look(index)"
        />
      </svg>
    </div>
    <figcaption class="soft">
      <span>{{ xText?.(xRange[0]) }}</span>
      <span v-if="series.length > 1" class="legend">
        <span v-for="({ name }, index) in series" :key="index">
          <svg viewBox="0 0 34 6" aria-hidden="true">
            <path class="line" d="M2 3h30" :style="look(index)" /></svg
          ><FitName :name />
        </span>
      </span>
      <span>{{ xText?.(xRange[1]) }}</span>
    </figcaption>
  </figure>
</template>

<style scoped>
.chart {
  display: grid;
  grid-template: minmax(0, 1fr) auto / auto 1fr;
  gap: var(--space-1) var(--space-2);
  height: var(--chart-height, 13rem);
}

.ys {
  display: grid;
  align-items: start;
  font-size: var(--size-xs);
  text-align: right;
}

.ys span {
  grid-area: 1 / 1;
}

.plot {
  position: relative;
}

.plot svg {
  position: absolute;
}

.grid {
  stroke: var(--line);
}

.line {
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 0.19rem;
}

figcaption {
  display: flex;
  grid-column: 2;
  justify-content: space-between;
  gap: var(--space-3);
  font-size: var(--size-xs);
}

figcaption > span:not(.legend) {
  flex: none;
}

.legend {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 var(--space-3);
}

.legend > span {
  display: flex;
  align-items: center;
  max-width: 9rem;
  white-space: nowrap;
}

.legend svg {
  flex: none;
  width: 1.7rem;
  margin-right: var(--space-1);
}
</style>

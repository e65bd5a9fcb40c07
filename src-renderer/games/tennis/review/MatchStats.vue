<script setup lang="ts">
import { computed } from 'vue'
import type { ViewOf } from '#shared/games'
import type { Side } from '#shared/tennis/types'
import type { SideStats } from '#shared/tennis/view'
import { sideName } from '#shared/tennis/words'
import { count, inPairOrder } from '#shared/words'
import { signed } from '../../../ui/format'
import { moodAfter } from '../../../faces/moods'
import { seatPaints } from '../../../faces/paints'
import PlayerName from '../../../faces/PlayerName.vue'
import FitName from '../../../ui/FitName.vue'

/** A `narrow` table stands beside the story, which tells of a long rally. Faces head its columns. */
const props = defineProps<{ view: ViewOf<'tennis'>; narrow?: boolean }>()

const SIDES: readonly Side[] = [0, 1]
const share = (part: number, whole: number) => (whole > 0 ? part / whole : 0)

/** A row's name, the size of its bar, and its text where that is not the same number. */
type Measure = readonly [string, (side: SideStats) => number, ((side: SideStats) => string)?]

const STROKES: readonly Measure[] = [
  ['Points won', (side) => side.points],
  [
    'Serves in',
    (side) => share(side.servesIn, side.serves),
    (side) => `${side.servesIn} of ${side.serves}`,
  ],
  [
    'Returns in',
    (side) => share(side.returnsIn, side.returns),
    (side) => `${side.returnsIn} of ${side.returns}`,
  ],
  ['Average roll', (side) => side.averageRoll ?? 0, (side) => side.averageRoll?.toFixed(1) ?? '–'],
  ['Natural 20s', (side) => side.twenties],
]

const KITS: readonly Measure[] = [
  ['Power spent', (side) => side.powerSpent],
  ['Rackets broken', (side) => side.racketsBroken],
]

const doubles = computed(() => props.view.mode === 'doubles')
const stats = computed(() => props.view.board.stats!)
const rows = computed(() =>
  [...STROKES, ...(props.view.board.kits ? KITS : [])].map(([name, size, text = size]) => ({
    name,
    cells: stats.value.sides.map((side) => ({
      text: text(side),
      bar: share(size(side), Math.max(...stats.value.sides.map(size))),
    })),
  })),
)

const ratingsOf = (side: Side) =>
  inPairOrder(
    props.view.earned.flatMap(({ rating }, seat) =>
      rating && seat % 2 === side ? { ...rating, who: props.view.seats[seat]! } : [],
    ),
    ({ who }) => who.name,
  )
</script>

<template>
  <table :class="{ narrow }" :style="seatPaints(view.seats)">
    <caption v-if="!narrow" class="soft">
      Longest rally:
      {{
        count(stats.longestRally, 'shot')
      }}
    </caption>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">Statistic</span></th>
        <th
          v-for="side in SIDES"
          :key="side"
          scope="col"
          :class="{ long: sideName(view.board.setup.players, side).length > 36 }"
        >
          <PlayerName
            :who="view.seats.filter((_, seat) => seat % 2 === side)"
            :mood="moodAfter(view, view.seats[side]!)"
            ><span :class="{ unseen: narrow }">{{
              sideName(view.board.setup.players, side)
            }}</span></PlayerName
          >
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ name, cells } in rows" :key="name">
        <th scope="row">{{ name }}</th>
        <td
          v-for="({ text, bar }, side) in cells"
          :key="side"
          :style="{ '--bar': `${100 * bar}%`, '--paint': `var(--seat-${side})` }"
        >
          <span>{{ text }}</span>
        </td>
      </tr>
      <tr v-if="ratingsOf(0).length > 0">
        <th scope="row">{{ doubles ? 'Doubles ratings' : 'Rating' }}</th>
        <td v-for="side in SIDES" :key="side">
          <span v-for="{ who, now, change } in ratingsOf(side)" :key="who.name" class="rating"
            ><small v-if="doubles"><FitName :name="who.name" /></small> {{ now }} ({{
              signed(change)
            }})</span
          >
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-spacing: var(--space-2) 0.22rem;
  table-layout: fixed;
}

caption {
  padding: var(--space-1) var(--space-2) 0;
  caption-side: bottom;
  text-align: left;
}

th {
  --face: 1.45rem;

  font-weight: 800;
  line-height: 1.1;
  text-align: left;
}

th:first-child {
  width: 10.5rem;
}

.narrow {
  border-spacing: var(--space-1) 0.18rem;
  font-size: 0.9rem;
}

.narrow th {
  --face: 1.8rem;
}

.narrow th:first-child {
  width: 7.4rem;
}

.long {
  font-size: 0.8rem;
}

td > span {
  display: block;
  padding: 0.05rem var(--space-2);
  border-radius: 0.4rem;
  background: linear-gradient(90deg, var(--paint, transparent) var(--bar, 0%), #efe5c6 0);
  color: var(--ink);
  font-weight: 900;
}

.rating small {
  display: block;
  font-size: 0.75rem;
  line-height: 1.1;
  white-space: nowrap;
}
</style>

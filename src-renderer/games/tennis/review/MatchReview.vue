<script setup lang="ts">
import { computed } from 'vue'
import type { ViewOf } from '#shared/games'
import type { Mistake } from '#shared/tennis/coach'
import type { Side } from '#shared/tennis/types'
import { describeChoice, sideName } from '#shared/tennis/words'
import { useAnswer } from '../../../services/bridge'
import { brief, percent, signed } from '../../../ui/format'
import AppBadge from '../../../ui/AppBadge.vue'
import AppButton from '../../../ui/AppButton.vue'
import ChoiceGroup from '../../../ui/ChoiceGroup.vue'
import DataTable from '../../../ui/DataTable.vue'
import LineChart from '../../../ui/LineChart.vue'
import type { Column } from '../../../ui/table'
import { useKept } from '../../../ui/visits/visits'
import { peoplesMistakes } from './mistakes'

const props = defineProps<{ view: ViewOf<'tennis'> }>()

const { answer: review } = useAnswer('tennisReview', () => ({ game: props.view.id }), {
  settled: true,
})
const players = computed(() => props.view.board.setup.players)
const sides = computed(() =>
  ([0, 1] as const).map((value) => ({ value, name: sideName(players.value.map(brief), value) })),
)
const peopleOn = (side: Side) =>
  props.view.seats.filter(({ level }, seat) => seat % 2 === side && !level).length
/** Whose match it is told as: at first the side with more people on it, or else the winners. */
const side = useKept<Side>(
  'side',
  peopleOn(0) === peopleOn(1) ? props.view.board.winner! : peopleOn(0) > peopleOn(1) ? 0 : 1,
)
const outcome = computed(() => (side.value === props.view.board.winner ? 100 : 0))
const name = computed(() => sideName(players.value, side.value))

/** The review is told for side 0. This page tells it for either, in percentage points. */
const forSide = (chance: number) => 100 * (side.value === 0 ? chance : 1 - chance)
const towardsSide = (change: number) => 100 * (side.value === 0 ? change : -change)

const series = computed(() => [
  {
    name: name.value,
    seat: side.value,
    points: [review.value!.split.start, ...review.value!.chances].map(
      (chance, move) => [move, forSide(chance)] as const,
    ),
  },
])

const parts = computed(() => {
  const { start, skill, retirement } = review.value!.split
  const tenths = (points: number) => Math.round(10 * points) / 10
  const known = [
    ['Their chance at the start', tenths(forSide(start))],
    ['Their own choices', tenths(towardsSide(skill[side.value]))],
    ["The other side's choices", tenths(towardsSide(skill[1 - side.value]!))],
    ...(props.view.board.retired === null
      ? []
      : [['The retirement', tenths(towardsSide(retirement))] as const]),
  ] as const
  // Luck takes up the rounding, so that the figures shown add up as the exact ones do.
  return [
    ...known,
    ['Luck of the dice', known.reduce((left, [, points]) => left - points, outcome.value)] as const,
  ]
})

const columns: Column<Mistake>[] = [
  { key: 'move', name: 'Shot', value: ({ entry }) => entry + 1 },
  { key: 'who', name: 'Player', value: ({ seat }) => players.value[seat]!, wide: true },
  {
    key: 'played',
    name: 'Played',
    value: ({ played }) => describeChoice(played, players.value),
    wide: true,
  },
  {
    key: 'better',
    name: 'Better',
    value: ({ better }) => describeChoice(better, players.value),
    wide: true,
  },
  {
    key: 'cost',
    name: 'Cost, %',
    value: ({ cost }) => Number((100 * cost).toFixed(2)),
    numeric: true,
  },
  { key: 'see', name: 'Replay' },
]
</script>

<template>
  <template v-if="review">
    <div class="columns">
      <section class="panel stack">
        <h2>Chance of winning for {{ name }} <AppBadge v-if="!review.exact">Estimate</AppBadge></h2>
        <LineChart
          :label="`The chance of ${name} after each shot`"
          :series
          :range="[0, 100]"
          :x-text="(move) => (move ? `Shot ${move}` : 'Start')"
          :y-text="(y) => `${y}%`"
        />
      </section>
      <section class="panel stack">
        <div class="row spread">
          <h2>Luck or skill?</h2>
          <ChoiceGroup v-model="side" label="Told for" hide-label :options="sides" />
        </div>
        <dl>
          <template v-for="([part, points], index) in parts" :key="part">
            <dt>{{ part }}</dt>
            <dd>{{ index === 0 ? points.toFixed(1) : signed(points, 1) }}</dd>
          </template>
          <dt class="sum">{{ outcome ? 'The win' : 'The defeat' }}</dt>
          <dd class="sum">{{ outcome.toFixed(1) }}%</dd>
        </dl>
        <p class="soft">
          Accuracy, where 100% is the best shot every time:
          <b>{{
            players
              .map(
                (name, seat) =>
                  `${name} ${review!.accuracy[seat] === null ? 'hit no ball' : percent(review!.accuracy[seat]!)}`,
              )
              .join(', ')
          }}</b>
        </p>
      </section>
    </div>
    <DataTable title="Costliest choices" :columns :rows="peoplesMistakes(view, review)">
      <template #cost="{ row }"
        ><b class="bad">−{{ percent(row.cost, row.cost < 0.001 ? 2 : 1) }}</b></template
      >
      <template #see="{ row }"
        ><AppButton
          icon="play"
          :label="`See shot ${row.entry + 1}`"
          tone="quiet"
          small
          :to="`/replay/${view.id}?move=${row.entry}`"
      /></template>
      <template #empty
        ><p class="soft">The coach would have played every shot the same way.</p></template
      >
    </DataTable>
  </template>
  <p v-else class="panel soft">The coach is going over the match…</p>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: var(--space-1) 0;
}

dd {
  font-weight: 900;
  text-align: right;
}

.sum {
  padding-top: var(--space-1);
  border-top: 0.1rem solid var(--edge);
  font-weight: 900;
}
</style>

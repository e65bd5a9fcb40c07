<script setup lang="ts">
import { computed } from 'vue'
import type { ViewOf } from '#shared/games'
import type { Mistake } from '#shared/tennis/coach'
import { describeChoice, sideName } from '#shared/tennis/words'
import { useAnswer } from '../../app/bridge'
import { percent, signed } from '../../app/format'
import AppBadge from '../../ui/AppBadge.vue'
import AppButton from '../../ui/AppButton.vue'
import DataTable from '../../ui/DataTable.vue'
import LineChart from '../../ui/LineChart.vue'
import type { Column } from '../../ui/table'

const props = defineProps<{ view: ViewOf<'tennis'> }>()

const { answer: review } = useAnswer('tennisReview', () => ({ game: props.view.id }), {
  settled: true,
})
const players = computed(() => props.view.board.setup.players)
const winner = computed(() => props.view.board.winner!)
const winners = computed(() => sideName(players.value, winner.value))

/** The review is told for side 0. This page tells it for the winners, in percentage points. */
const forWinners = (chance: number) => 100 * (winner.value === 0 ? chance : 1 - chance)
const towardsWinners = (change: number) => 100 * (winner.value === 0 ? change : -change)

const series = computed(() => [
  {
    name: winners.value,
    seat: winner.value,
    points: [review.value!.split.start, ...review.value!.chances].map(
      (chance, move) => [move, forWinners(chance)] as const,
    ),
  },
])

const parts = computed(() => {
  const { start, skill, retirement } = review.value!.split
  const tenths = (points: number) => Math.round(10 * points) / 10
  const known = [
    ['Their chance at the start', tenths(forWinners(start))],
    ['Their own choices', tenths(towardsWinners(skill[winner.value]))],
    ["The other side's choices", tenths(towardsWinners(skill[1 - winner.value]!))],
    ...(props.view.board.retired === null
      ? []
      : [['The retirement', tenths(towardsWinners(retirement))] as const]),
  ] as const
  // Luck takes up the rounding, so that the figures shown add up as the exact ones do.
  return [
    ...known,
    ['Luck of the dice', known.reduce((left, [, points]) => left - points, 100)] as const,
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
        <h2>
          Chance of winning for {{ winners }} <AppBadge v-if="!review.exact">Estimate</AppBadge>
        </h2>
        <LineChart
          label="The winners' chance after each shot"
          :series
          :range="[0, 100]"
          :x-text="(move) => (move ? `Shot ${move}` : 'Start')"
          :y-text="(y) => `${y}%`"
        />
      </section>
      <section class="panel stack">
        <h2>Luck or skill?</h2>
        <dl>
          <template v-for="([name, points], index) in parts" :key="name">
            <dt>{{ name }}</dt>
            <dd>{{ index === 0 ? points.toFixed(1) : signed(points, 1) }}</dd>
          </template>
          <dt class="sum">The win</dt>
          <dd class="sum">100.0%</dd>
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
    <DataTable title="Costliest choices" :columns :rows="review.mistakes">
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

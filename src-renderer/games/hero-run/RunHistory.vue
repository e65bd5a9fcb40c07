<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { ViewOf } from '#shared/games'
import type { Par, RunReview } from '#shared/hero-run/coach'
import { count } from '#shared/words'
import { attempt, call, useAnswer } from '../../services/bridge'
import { number } from '../../ui/format'
import { sentence } from '../../ui/notices'
import { useStart } from '../../play/start'
import AppButton from '../../ui/AppButton.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { useKept } from '../../ui/visits/visits'
import EffectLine from './effects/EffectLine.vue'
import RoundRecord from './history/RoundRecord.vue'
import RunCharts from './history/RunCharts.vue'
import { fateOf } from './words'

const props = defineProps<{ view: ViewOf<'hero-run'> }>()

const game = props.view.id
const { answer: allRounds } = useAnswer('runRounds', () => ({ game }), { settled: true })
const seat = useKept('seat', 0)
const review = shallowRef<RunReview>()
const par = shallowRef<Par>()
const noPar = shallowRef('')

const runner = computed(() => props.view.board.seats[seat.value]!)
const rounds = computed(() => allRounds.value?.filter((round) => round.seat === seat.value))
const totals = computed(() => review.value?.totals[seat.value])
const lines = computed(() => [
  runner.value,
  ...(par.value ? [{ name: 'Par', chart: par.value.chart }] : []),
])
const reviewOf = (round: number) =>
  review.value?.rounds.find((each) => each.seat === seat.value && each.round === round)

const { answer: whyNotAgain } = useAnswer('whyNotSeedAgain', () => ({ game }))
const playAgain = useStart(() => call('rematch', { game, sameSeed: true }))

void attempt('runReview', { game }).then((result) => result.ok && (review.value = result.value))

watch(
  seat,
  async (asked) => {
    par.value = undefined
    const result = await attempt('par', { game, seat: asked })
    if (asked !== seat.value) return
    if (result.ok) par.value = result.value
    else noPar.value = result.message
  },
  { immediate: true },
)
</script>

<template>
  <ChoiceGroup
    v-if="view.seats.length > 1"
    v-model="seat"
    label="Player"
    hide-label
    :options="view.seats.map(({ name }, value) => ({ value, name }))"
  />
  <section class="panel stack">
    <h2>
      {{ runner.hero.name }}: {{ count(runner.score, 'point') }} in
      {{ count(runner.rounds, 'round') }}
    </h2>
    <p>{{ fateOf(runner) }}{{ view.board.road ? `, at rank ${view.board.road.rank}` : '' }}.</p>
    <p v-if="par" data-par>
      <b>Par is {{ number(par.score) }}</b
      >, in {{ count(par.rounds, 'round') }}: what the computer scores with the same seed and hero.
    </p>
    <p v-else class="soft">{{ noPar ? sentence(noPar) : 'Working out par…' }}</p>
    <p v-if="totals">
      Of {{ totals.damage }} damage taken,
      <b>{{ totals.avoidable }} could have been avoided</b> with the dice in hand.
    </p>
    <ul v-if="runner.relics.length > 0" class="columns" aria-label="Relics">
      <li v-for="relic in runner.relics" :key="relic.id">
        <EffectLine kind="relic" :card="relic" />
      </li>
    </ul>
    <RunCharts :lines />
    <div v-if="view.seed && !view.daily && !view.event">
      <p v-if="whyNotAgain" class="soft">
        This seed cannot be played again yet. {{ sentence(whyNotAgain) }}
      </p>
      <AppButton v-else icon="again" small @click="playAgain">Play this seed again</AppButton>
    </div>
  </section>
  <ol class="stack">
    <li v-for="round in rounds" :key="round.round">
      <RoundRecord :round :review="reviewOf(round.round)" />
    </li>
  </ol>
</template>

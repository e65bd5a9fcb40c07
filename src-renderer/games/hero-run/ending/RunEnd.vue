<script setup lang="ts">
import { computed, onMounted } from 'vue'
import type { ViewOf } from '#shared/games'
import { count, number, ordinal } from '../../../app/format'
import { playSound } from '../../../app/sound'
import { moodAfter } from '../../../faces/moods'
import PlayerName from '../../../faces/PlayerName.vue'
import EndCard from '../../../play/EndCard.vue'
import AppButton from '../../../ui/AppButton.vue'
import RankMedal from '../../../ui/RankMedal.vue'
import { END_ACTIONS } from '../actions'
import { heroPortrait } from '../portraits'
import RunCharts from '../history/RunCharts.vue'
import SeedCode from '../SeedCode.vue'

const props = defineProps<{ view: ViewOf<'hero-run'> }>()

const runners = computed(() =>
  props.view.board.seats
    .map((runner, seat) => ({
      ...runner,
      seat,
      place: props.view.board.places![seat]!,
      rank: props.view.earned[seat]?.rank,
    }))
    .sort((a, b) => a.place - b.place),
)
const first = computed(() => runners.value[0]!)
const race = computed(() => runners.value.length > 1)
/** Whoever gives up places last, so this means that everyone did. */
const abandoned = computed(() => first.value.status === 'abandoned')
const won = computed(
  () =>
    race.value &&
    !abandoned.value &&
    props.view.seats.some(({ place, level }) => place === 1 && !level),
)
const record = computed(() =>
  runners.value.some(({ rank, score }) => rank?.place === 1 && score > 0),
)

const title = computed(() => {
  if (abandoned.value) return race.value ? 'Race abandoned' : 'Run abandoned'
  if (race.value)
    return runners.value[1]!.place === 1 ? 'A dead heat' : `${first.value.name} wins the race`
  if (record.value) return props.view.daily ? 'Best of the day!' : 'New high score!'
  return first.value.status === 'dead' ? `${first.value.hero.name} has fallen` : 'Run complete'
})

function standingOf({ rank, status, seat }: (typeof runners.value)[number]): string {
  if (rank)
    return `${ordinal(rank.place)} ${rank.table === 'daily' ? 'on the daily table' : 'in the high scores'}`
  if (props.view.daily) return 'Practice: only the first attempt counts'
  return status === 'abandoned'
    ? 'Abandoned'
    : props.view.seats[seat]!.level
      ? 'Computer'
      : 'Not on the high scores'
}

onMounted(() => (record.value || won.value) && playSound(record.value ? 'fanfare' : 'victory'))
</script>

<template>
  <EndCard :view :title :again="race ? 'Race again' : 'New run'" :celebrate="record || won">
    <template #art
      ><img
        :src="heroPortrait(first.hero.id)"
        alt=""
        :style="{ background: record ? '#ffd84d' : `var(--seat-${first.seat})` }"
    /></template>
    <template #result>
      <span v-if="!race" data-result
        >{{ count(first.score, 'point') }} in {{ count(first.rounds, 'round') }}</span
      >
      <span v-if="!race" class="soft">{{ standingOf(first) }}</span>
      <span v-else-if="record">A new high score!</span>
      <SeedCode v-if="view.seed" :seed="view.seed" />
    </template>
    <ol v-if="race">
      <li v-for="runner in runners" :key="runner.seat">
        <RankMedal :rank="runner.place" /><PlayerName
          :who="view.seats[runner.seat]!"
          :mood="moodAfter(view, view.seats[runner.seat]!)"
          ><b :class="{ long: runner.name.length > 24 }">{{ runner.name }}</b></PlayerName
        >
        <span
          ><b>{{ number(runner.score) }}</b> in {{ count(runner.rounds, 'round') }}</span
        >
        <span class="soft">{{ standingOf(runner) }}</span>
      </li>
    </ol>
    <RunCharts :lines="view.board.seats" :style="{ '--chart-height': race ? '7rem' : '13rem' }" />
    <template #actions>
      <AppButton
        v-if="!view.lesson"
        icon="podium"
        :action="END_ACTIONS.scores"
        tone="quiet"
        small
        :to="view.daily ? '/leaderboards/daily' : '/leaderboards/scores'"
        >Scores</AppButton
      >
    </template>
  </EndCard>
</template>

<style scoped>
img {
  flex: none;
  width: 5.6rem;
  border: var(--outline);
  border-radius: var(--radius-l);
}

li {
  --face: 1.6rem;

  display: grid;
  grid-template-columns: auto 1fr 13rem 12rem;
  align-items: center;
  gap: var(--space-3);
  margin-top: 0.15rem;
  font-size: 1rem;
}

li .soft,
.long {
  font-size: 0.8rem;
  line-height: 1.1;
}
</style>

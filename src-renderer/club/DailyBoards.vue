<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { HighScore, WeekScore } from '#shared/club'
import { addDays, dayOf, mondayOf } from '#shared/days'
import { useAnswer } from '../services/bridge'
import { date, number } from '../ui/format'
import DailyDialog from '../games/hero-run/DailyDialog.vue'
import { useHeroes } from '../games/hero-run/heroes'
import HeroLabel from '../games/hero-run/HeroLabel.vue'
import SeedCode from '../games/hero-run/SeedCode.vue'
import { PLAY_ACTIONS } from '../play/actions'
import AppButton from '../ui/AppButton.vue'
import DataTable from '../ui/DataTable.vue'
import EmptyState from '../ui/EmptyState.vue'
import RankMedal from '../ui/RankMedal.vue'
import type { Column } from '../ui/table'
import { CLUB_ACTIONS } from './actions'
import { PLAYER, RANK, ROUNDS, SCORE } from './columns'
import PlayerLink from './PlayerLink.vue'

const WEEK: Column<WeekScore>[] = [
  RANK,
  PLAYER,
  { key: 'days', name: 'Days', value: ({ days }) => days, numeric: true },
  SCORE,
]

const STREAK: Column<HighScore> = {
  key: 'streak',
  name: 'Streak',
  value: ({ playerId }) =>
    daily.value?.streaks.find((each) => each.playerId === playerId)?.days ?? null,
  numeric: true,
}

const route = useRoute()
const router = useRouter()
/** Without one the page shows today, whichever day that comes to be. */
const day = computed(() => route.query.day?.toString())
const turnTo = (day: string) => router.replace({ query: day < dayOf(Date.now()) ? { day } : {} })
const asking = ref(false)
const { heroName } = useHeroes()
const { answer: daily } = useAnswer('dailyTables', () => ({ day: day.value }))
</script>

<template>
  <template v-if="daily">
    <div class="row">
      <AppButton
        icon="back"
        label="The day before"
        :action="CLUB_ACTIONS.dayBefore"
        tone="quiet"
        @click="turnTo(addDays(daily.day, -1))"
      />
      <AppButton
        icon="forward"
        label="The day after"
        :action="CLUB_ACTIONS.dayAfter"
        tone="quiet"
        :disabled="daily.today"
        @click="turnTo(addDays(daily.day, 1))"
      />
      <HeroLabel :id="daily.hero"
        ><b>{{ heroName(daily.hero) }}</b></HeroLabel
      >
      <SeedCode v-if="daily.seed" :seed="daily.seed" />
      <span v-else-if="!daily.today" class="soft"
        >The seed and the replays open when the last attempt ends, or at 3 in the morning.</span
      >
      <template v-else>
        <AppButton
          tone="primary"
          icon="calendar"
          :action="PLAY_ACTIONS.daily"
          @click="asking = true"
          >Play today's run</AppButton
        >
        <span class="soft">The seed and the replays open when the day ends.</span>
      </template>
    </div>
    <div class="columns">
      <DataTable
        :title="daily.today ? 'Today' : date(daily.day)"
        :columns="[RANK, PLAYER, STREAK, ROUNDS, SCORE]"
        :rows="daily.scores"
      >
        <template #rank="{ row }"><RankMedal :rank="row.rank" /></template>
        <template #name="{ row }"><PlayerLink :of="row" /></template>
        <template #score="{ row }">
          <b v-if="!daily.seed">{{ number(row.score) }}</b>
          <RouterLink v-else :to="`/history/${row.gameId}`"
            ><b>{{ number(row.score) }}</b></RouterLink
          >
        </template>
        <template #empty
          ><EmptyState
            icon="calendar"
            text="Each player's first attempt at the day's run appears here."
        /></template>
      </DataTable>
      <DataTable :title="`Week of ${date(mondayOf(daily.day))}`" :columns="WEEK" :rows="daily.week">
        <template #rank="{ row }"><RankMedal :rank="row.rank" /></template>
        <template #name="{ row }"><PlayerLink :of="row" /></template>
        <template #score="{ row }"
          ><b>{{ number(row.score) }}</b></template
        >
        <template #empty
          ><EmptyState icon="podium" text="Daily scores add up here, from Monday to Sunday."
        /></template>
      </DataTable>
    </div>
  </template>
  <DailyDialog v-if="asking" @close="asking = false" />
</template>

<style scoped>
.columns {
  grid-template-columns: repeat(auto-fit, minmax(min(36rem, 100%), 1fr));
}
</style>

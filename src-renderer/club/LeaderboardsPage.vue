<script setup lang="ts">
import AppPage from '../ui/AppPage.vue'
import PageTabs from '../ui/PageTabs.vue'
import DailyBoards from './DailyBoards.vue'
import ScoresBoard from './ScoresBoard.vue'
import TennisBoard from './TennisBoard.vue'

defineProps<{ board?: string }>()

const TABS = [
  { to: '/leaderboards', name: 'Wins' },
  { to: '/leaderboards/ratings', name: 'Ratings' },
  { to: '/leaderboards/scores', name: 'High scores' },
  { to: '/leaderboards/daily', name: 'Daily run' },
]
</script>

<template>
  <AppPage title="Leaderboards">
    <template #actions><PageTabs label="Leaderboards" :tabs="TABS" /></template>
    <ScoresBoard v-if="board === 'scores'" />
    <DailyBoards v-else-if="board === 'daily'" />
    <TennisBoard v-else :key="board" :by="board === 'ratings' ? 'rating' : 'wins'" />
  </AppPage>
</template>

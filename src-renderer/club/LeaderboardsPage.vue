<script setup lang="ts">
import { watch } from 'vue'
import { useRouter } from 'vue-router'
import { useAnswer } from '../services/bridge'
import AppPage from '../page/AppPage.vue'
import PageTabs from '../ui/PageTabs.vue'
import DailyBoards from './DailyBoards.vue'
import ScoresBoard from './ScoresBoard.vue'
import TennisBoard from './TennisBoard.vue'

const props = defineProps<{ board?: string }>()

const TABS = [
  { to: '/leaderboards/wins', name: 'Wins' },
  { to: '/leaderboards/ratings', name: 'Ratings' },
  { to: '/leaderboards/scores', name: 'High scores' },
  { to: '/leaderboards/daily', name: 'Daily run' },
]

const router = useRouter()
const { answer: inUse } = useAnswer('boardsInUse')

// With no table named, the page opens on the first that has anyone on it.
watch([inUse, () => props.board], ([used, board]) => {
  if (!used || board) return
  const others = used.scores.length > 0 ? 'scores' : used.daily && 'daily'
  void router.replace(`/leaderboards/${(used.wins.length === 0 && others) || 'wins'}`)
})
</script>

<template>
  <AppPage title="Leaderboards">
    <template #actions><PageTabs label="Leaderboards" :tabs="TABS" /></template>
    <template v-if="inUse && board">
      <ScoresBoard v-if="board === 'scores'" :in-use />
      <DailyBoards v-else-if="board === 'daily'" />
      <TennisBoard v-else :key="board" :by="board === 'ratings' ? 'rating' : 'wins'" :in-use />
    </template>
  </AppPage>
</template>

<script setup lang="ts">
import { GAME_KINDS } from '#shared/games'
import WelcomeStrip from '../backups/WelcomeStrip.vue'
import AppPage from '../ui/AppPage.vue'
import DailyCard from './DailyCard.vue'
import GameCard from './GameCard.vue'
import LeadersCard from './LeadersCard.vue'
import UnfinishedGames from './UnfinishedGames.vue'
</script>

<template>
  <AppPage title="Play" hide-title>
    <WelcomeStrip />
    <UnfinishedGames />
    <div class="games">
      <GameCard v-for="kind in GAME_KINDS" :key="kind" :kind />
    </div>
    <div class="below">
      <DailyCard />
      <LeadersCard />
    </div>
  </AppPage>
</template>

<style scoped>
.games,
.below {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-4);
}

.games {
  flex: 1;
  min-height: 17rem;
  max-height: 32rem;
}
</style>

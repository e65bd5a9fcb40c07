<script setup lang="ts">
import { GAME_KINDS } from '#shared/games'
import WelcomeStrip from '../backups/WelcomeStrip.vue'
import NightCard from '../events/games-night/NightCard.vue'
import AppPage from '../page/AppPage.vue'
import DailyCard from './DailyCard.vue'
import GameCard from './GameCard.vue'
import LeadersCard from './LeadersCard.vue'
import UnfinishedGames from './UnfinishedGames.vue'
</script>

<template>
  <AppPage title="Play" hide-title>
    <UnfinishedGames />
    <div class="games">
      <GameCard v-for="kind in GAME_KINDS" :key="kind" :kind />
      <NightCard />
    </div>
    <div class="below">
      <DailyCard />
      <LeadersCard />
    </div>
    <WelcomeStrip />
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
  grid-template: 1fr auto / 1fr 1fr 0.78fr;
  row-gap: 0;
  min-height: 17rem;
  max-height: 32rem;
}
</style>

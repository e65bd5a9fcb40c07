<script setup lang="ts">
import { GAME_KINDS } from '#shared/games'
import WelcomeStrip from '../backups/WelcomeStrip.vue'
import NightWay from '../events/games-night/home/NightWay.vue'
import AppPage from '../page/AppPage.vue'
import GameCard from './GameCard.vue'
import LeadersCard from './LeadersCard.vue'
import UnfinishedGames from './UnfinishedGames.vue'
</script>

<template>
  <AppPage title="Play" hide-title class="home">
    <UnfinishedGames />
    <div class="games">
      <GameCard v-for="kind in GAME_KINDS" :key="kind" :kind>
        <NightWay v-if="kind === 'tennis'" />
      </GameCard>
    </div>
    <LeadersCard />
    <WelcomeStrip />
  </AppPage>
</template>

<style scoped>
.page.home {
  --gap: clamp(0.6rem, 2vh, 1rem);

  justify-content: center;
  gap: var(--gap);
  padding: var(--gap) calc(1.5 * var(--gap));
}

.games {
  display: grid;
  flex: 1 0 auto;
  grid-template-columns: 1fr 1fr;
  gap: var(--gap);
  max-height: 44rem;
  margin-bottom: 0.2rem;
}
</style>

<script setup lang="ts">
import { call } from '../app/bridge'
import WelcomeStrip from '../backups/WelcomeStrip.vue'
import { useGame } from '../play/store'
import AppButton from '../ui/AppButton.vue'
import AppPage from '../ui/AppPage.vue'
import DailyCard from './DailyCard.vue'
import GameCard from './GameCard.vue'
import LeadersCard from './LeadersCard.vue'
import RunArt from './RunArt.vue'
import TennisArt from './TennisArt.vue'
import UnfinishedGames from './UnfinishedGames.vue'

const learn = async (kind: 'tennis' | 'hero-run') =>
  useGame().enter(await call('startLesson', { kind }))
</script>

<template>
  <AppPage title="Play" hide-title>
    <WelcomeStrip />
    <UnfinishedGames />
    <div class="games">
      <GameCard
        name="D20 Tennis"
        line="Singles or doubles, one twenty-sided die"
        to="/new/tennis"
        shortcut="T"
      >
        <TennisArt />
        <template #aside
          ><AppButton
            icon="book"
            label="Learn D20 Tennis"
            shortcut="L"
            tone="quiet"
            @click="learn('tennis')"
            >Learn</AppButton
          ></template
        >
      </GameCard>
      <GameCard
        name="Hero Run"
        line="Block the villains, chase a high score"
        to="/new/hero-run"
        shortcut="H"
      >
        <RunArt />
        <template #aside
          ><AppButton
            icon="book"
            label="Learn Hero Run"
            shortcut="R"
            tone="quiet"
            @click="learn('hero-run')"
            >Learn</AppButton
          ></template
        >
      </GameCard>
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

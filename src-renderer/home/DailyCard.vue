<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import { useAnswer } from '../services/bridge'
import { date, number } from '../ui/format'
import PlayerFace from '../faces/PlayerFace.vue'
import { useHeroes } from '../games/hero-run/heroes'
import { heroPortrait } from '../games/hero-run/portraits'
import { PLAY_ACTIONS } from '../play/actions'
import AppButton from '../ui/AppButton.vue'

const DailyDialog = defineAsyncComponent(() => import('../games/hero-run/DailyDialog.vue'))

const { answer: daily } = useAnswer('dailyTables', () => ({}))
const { heroName } = useHeroes()
const asking = ref(false)
</script>

<template>
  <section class="daily panel">
    <template v-if="daily">
      <img :src="heroPortrait(daily.hero)" alt="" />
      <div class="stack">
        <div>
          <h2>Daily run</h2>
          <p class="soft">{{ date(daily.day) }}: {{ heroName(daily.hero) }}, one seed for all.</p>
          <p v-if="daily.scores[0]" class="leader">
            <PlayerFace :who="daily.scores[0]" mood="cheering" />
            <b>{{ daily.scores[0].name }}</b> leads with <b>{{ number(daily.scores[0].score) }}</b>
          </p>
          <p v-else>Nobody has set a score yet.</p>
        </div>
        <div class="row">
          <AppButton icon="calendar" :action="PLAY_ACTIONS.daily" @click="asking = true"
            >Play today's run</AppButton
          >
          <RouterLink to="/leaderboards/daily">Daily table</RouterLink>
        </div>
      </div>
    </template>
    <DailyDialog v-if="asking" @close="asking = false" />
  </section>
</template>

<style scoped>
.leader .player-face {
  margin-right: 0.4em;
}

.daily {
  display: flex;
  align-items: center;
  gap: var(--space-4);
  min-height: 10rem;
}

img {
  flex: none;
  width: 6.5rem;
  border: var(--outline);
  border-radius: var(--radius-l);
  background: var(--cream);
}
</style>

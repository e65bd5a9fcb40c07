<script setup lang="ts">
import { computed } from 'vue'
import { inPairOrder } from '#shared/words'
import PlayerFace from '../../faces/PlayerFace.vue'
import AppButton from '../../ui/AppButton.vue'
import { useNight } from './context'
import SwapMenu from './SwapMenu.vue'

const { night, fixtures, person, nameOf, actAtOnce } = useNight()
const match = computed(() => night.value.matches[1])
const final = computed(() =>
  fixtures.value.get(night.value.matches.find((m) => m.final)?.fixture ?? -1),
)
</script>

<template>
  <section v-if="match" class="next panel" aria-labelledby="up-next">
    <h2 id="up-next">{{ night.lastMatches === 1 ? 'If you play on' : 'Up next' }}</h2>
    <template v-for="(side, index) in match.sides" :key="index">
      <b v-if="index > 0" class="versus display">v</b>
      <ul>
        <li v-for="(entrant, place) in inPairOrder(side, nameOf)" :key="place">
          <PlayerFace :who="person(entrant)" /><SwapMenu :match :entrant />
        </li>
      </ul>
    </template>
  </section>
  <section v-else-if="final" class="panel row spread" aria-label="After the final">
    <b>The winner takes the night.</b>
    <AppButton
      v-if="final.canCancel"
      tone="quiet"
      small
      @click="actAtOnce('cancelChallenge', { fixture: final.fixture })"
      >Call off the final</AppButton
    >
  </section>
</template>

<style scoped>
.next {
  --face: 2.5rem;

  display: grid;
  grid-template-columns: 5.6rem minmax(0, auto) auto minmax(0, auto);
  justify-content: space-between;
  align-items: center;
  gap: var(--space-2);
}

.panel {
  flex: none;
  padding-block: var(--space-3);
}

h2,
.versus {
  color: var(--trim);
  font-size: 1.6rem;
}

ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}

li {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  font-size: 1.5rem;
}

@media (max-height: 560px) {
  .next {
    --face: 2rem;

    padding-block: var(--space-2);
  }

  ul {
    gap: var(--space-1);
  }
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { ViewOf } from '#shared/games'
import { number } from '../../../ui/format'
import PlayerName from '../../../faces/PlayerName.vue'
import EffectChip from '../effects/EffectChip.vue'
import RelicRow from '../effects/RelicRow.vue'
import DiceCounts from '../pieces/DiceCounts.vue'
import HealthBar from '../pieces/HealthBar.vue'

/** At a fork or a stop, what the hero has to meet the next villain with. */
const props = defineProps<{ view: ViewOf<'hero-run'> }>()

const runner = computed(() => props.view.board.seats[props.view.board.seat]!)
</script>

<template>
  <section class="pack card" aria-label="Hero">
    <PlayerName class="who display" :who="view.seats[view.board.seat]!"
      ><span data-turn>{{ runner.name }}</span></PlayerName
    >
    <HealthBar class="bar" :health="runner.health" :most="runner.maxHealth" />
    <p class="score">
      <span class="caption">Score</span>
      <b class="display" data-score>{{ number(runner.score) }}</b>
    </p>
    <DiceCounts :dice="runner.dice" />
    <ul v-if="runner.power" class="power" aria-label="Power">
      <EffectChip :key="runner.power.name" kind="power" :card="runner.power" />
    </ul>
    <RelicRow :relics="runner.relics" :slots="view.board.relicSlots" />
  </section>
</template>

<style scoped>
.pack {
  --token: 2.3rem;

  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.6rem;
  margin: 0 max(1rem, 50% - 35rem) 0.8rem;
  padding: 0.35rem var(--space-3);
}

/* The last relic's rule would leave the window. */
.pack :deep(.rule) {
  translate: -85%;
}

.who {
  font-size: 1.25rem;
  white-space: nowrap;
}

.power {
  flex: none;
}

.bar {
  flex: 0 0 7rem;
}

.score {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--space-2);
  font-size: 1.6rem;
}

.caption {
  font-size: 0.75rem;
}
</style>

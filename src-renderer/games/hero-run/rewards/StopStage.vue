<script setup lang="ts">
import type { RunView, StopView, WagerResult } from '#shared/hero-run/types'
import ArtPicture from '../../../art/ArtPicture.vue'
import { stopPicture } from '../pieces/pictures'
import PlaceGround from '../pieces/PlaceGround.vue'
import KeptDice from '../road/KeptDice.vue'
import RewardCards from './RewardCards.vue'
import WagerRoll from './WagerRoll.vue'

/** A forge, a camp, the pedlar or an encounter. `rolling` is a wager whose dice are still falling. */
defineProps<{ board: RunView; stop: StopView; rolling: WagerResult | null }>()
</script>

<template>
  <div class="stop-stage">
    <PlaceGround :place="board.road!.acts[board.road!.act]!.id" />
    <div class="host">
      <ArtPicture :name="stopPicture(stop)" />
      <p class="card">{{ stop.line }}</p>
      <KeptDice :dice="board.tray" />
    </div>
    <div v-if="rolling" class="front falling"><WagerRoll :wager="rolling" rolling /></div>
    <RewardCards v-else class="front" :board :title="stop.name">
      <WagerRoll v-if="stop.outcome" :wager="stop.outcome" :rolling="false" />
    </RewardCards>
  </div>
</template>

<style scoped>
.stop-stage {
  --cards: 18.5rem;
  --picture: 5.2rem;
  --words: 1.08rem;

  position: relative;
  display: grid;
  grid-template: 100% / 14.5rem 1fr;
  gap: var(--space-4);
  padding-inline: var(--margin);
  container-type: size;
  overflow: clip;
  border-block: var(--outline);
  background: var(--ink);
}

.stop-stage:has(.many) {
  --cards: 25rem;
}

.host {
  position: relative;
  display: grid;
  align-content: center;
  justify-items: center;
  gap: var(--space-2);
  animation: rise calc(0.4s * var(--pace)) ease-out;
}

.host::before {
  grid-area: 1 / 1;
  width: min(14rem, 52cqh);
  border-radius: 50%;
  background: radial-gradient(closest-side, #f6e9bd 58%, transparent);
  scale: 1.32;
  content: '';
}

.host > picture {
  position: relative;
  grid-area: 1 / 1;
  width: min(14rem, 52cqh);
}

.host > p {
  position: relative;
}

.host > .card {
  padding: var(--space-2);
  border-radius: var(--radius);
  font-size: 0.92rem;
  font-style: italic;
  font-weight: 700;
  line-height: 1.2;
  text-align: center;
}

.front {
  position: relative;
}

/* The dice fall where they will lie. */
.falling {
  display: flex;
  align-self: center;
  justify-content: center;
  height: var(--cards);
  margin-top: 1.9rem;
  font-size: var(--words);
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { ViewOf } from '#shared/games'
import type { Contribution } from '#shared/hero-run/effects'
import type { Chase } from '#shared/hero-run/progress'
import RelicRow from '../../effects/RelicRow.vue'
import DiceBucket from './DiceBucket.vue'
import DiceTray from './DiceTray.vue'
import EndRound from './EndRound.vue'
import HeroStand from './HeroStand.vue'
import PowerButton from './PowerButton.vue'
import type { Scene } from '../cues/scene'

/** The hero's half of the screen, for one turn. */
const props = defineProps<{
  view: ViewOf<'hero-run'>
  scene: Scene
  effects: readonly Contribution[]
  chase?: Chase
}>()

const board = computed(() => props.view.board)
</script>

<template>
  <div class="camp">
    <HeroStand :view :scene :chase />
    <div class="middle">
      <div v-if="board.power || board.relicSlots > 0" class="kit">
        <PowerButton v-if="board.power" :power="board.power" />
        <RelicRow
          :relics="board.seats[board.seat]!.relics"
          :slots="board.relicSlots"
          :effects
          :acting="scene.acting"
        />
      </div>
      <DiceTray class="dice" :board />
    </div>
    <div class="side">
      <DiceBucket :shut="board.noBucket" /><EndRound
        :end="board.end"
        :again="board.coming !== null"
        :power="board.power?.uses.length ? board.power.name : undefined"
      />
    </div>
  </div>
</template>

<style scoped>
.camp {
  display: grid;
  grid-template: 100% / 12rem 1fr 13rem;
  gap: 0.6rem;
  height: min(18rem, 44vh);
  padding: 0 var(--margin) 0.7rem;
}

.camp:has(.kit) {
  height: min(16.2rem, 44vh);
}

.middle {
  display: flex;
  flex-direction: column;
  gap: 0.6rem;
}

.kit {
  --token: 3.1rem;

  display: flex;
  justify-content: space-between;
  gap: var(--space-3);
  height: var(--token);
  padding-right: 0.3rem;
}

.dice {
  flex: 1;
}

.side {
  display: grid;
  grid-template-rows: 1.15fr 1fr;
  gap: 0.6rem;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { Contribution } from '#shared/hero-run/effects'
import type { RunView } from '#shared/hero-run/types'
import PlaceGround from '../../pieces/PlaceGround.vue'
import RewardCards from '../../rewards/RewardCards.vue'
import AttackField from './AttackField.vue'
import type { Scene } from '../cues/scene'
import ComingAttack from './ComingAttack.vue'
import RankRules from './RankRules.vue'
import TraitBar from './TraitBar.vue'
import VillainStand from './VillainStand.vue'

/** The villain's half of the screen, for one turn. */
const props = defineProps<{ board: RunView; scene: Scene; effects: readonly Contribution[] }>()

const mood = computed(() => {
  const { phase, seats, seat } = props.board
  if (phase === 'placing') return props.scene.villain
  return ['dead', 'abandoned'].includes(seats[seat]!.status) ? 'gloat' : 'hurt'
})
</script>

<template>
  <div class="lair">
    <PlaceGround :place="board.road?.acts[board.road.act]?.id" />
    <VillainStand v-if="board.villain" :villain="board.villain" :mood />
    <RankRules
      v-if="board.end && board.road?.hardships.length"
      :rules="board.road.hardships"
      :effects
      :acting="scene.acting"
    />
    <RewardCards v-if="board.phase === 'reward'" class="front" :board title="Choose a reward" />
    <div v-else class="front field">
      <div class="rules">
        <TraitBar
          v-if="board.villain?.traits.length"
          :traits="board.villain.traits"
          :effects
          :acting="scene.acting"
        />
        <ComingAttack v-if="board.coming" class="coming" :coming="board.coming" />
      </div>
      <AttackField :board :scene />
    </div>
  </div>
</template>

<style scoped>
.lair {
  position: relative;
  display: grid;
  grid-template: 100% / 13rem 1fr;
  gap: 0.6rem;
  padding-inline: var(--margin);
  container-type: size;
  overflow: clip;
  border-block: var(--outline);
  background: var(--ink);
}

/* On a layer of its own, the backdrop is not drawn again under every die that is placed. */
.lair > picture {
  will-change: transform;
}

.front {
  position: relative;
  grid-column: 2;
}

.field {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 100%;
}

.rules {
  display: flex;
  justify-content: center;
  gap: var(--space-2);
}

.rules > * {
  margin-top: 0.45rem;
}

.coming {
  flex: 0 0 60%;
}
</style>

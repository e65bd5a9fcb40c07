<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import type { RelicCard } from '#shared/hero-run/effects'
import type { RunView } from '#shared/hero-run/types'
import { useGame } from '../../../play/store'
import { control, nth } from '../../../ui/input/actions'
import KeyCap from '../../../ui/KeyCap.vue'
import { RUN_ACTIONS } from '../actions'
import RelicSummary from '../effects/RelicSummary.vue'
import { useHeroes } from '../heroes'
import { useRound } from '../round/hand/context'
import RewardSummary from './RewardSummary.vue'
import SwapDialog from './SwapDialog.vue'

const props = defineProps<{ board: RunView }>()

const game = useGame()
const { play } = useRound()
const { ruleSets } = useHeroes()
const heading = useTemplateRef('heading')
onMounted(() => game.replaying || heading.value!.focus())

const carried = computed(() => props.board.seats[props.board.seat]!.relics)
/** The offer that waits to hear which relic it replaces. */
const swapping = ref<number | null>(null)

function take(reward: number, replace?: number): void {
  const asks = props.board.offers[reward]!.replaces && replace === undefined
  swapping.value = asks && game.personsTurn ? reward : null
  if (!asks) void play(replace === undefined ? { reward } : { reward, replace })
}

function familyOf({ family }: RelicCard): string {
  const name = ruleSets.value
    .flatMap(({ families }) => families)
    .find(({ id }) => id === family)?.name
  const kin = carried.value.filter((relic) => relic.family === family).length
  return `${name ?? ''}${kin > 0 ? ` · you carry ${kin}` : ''}`
}
</script>

<template>
  <section class="rewards" aria-labelledby="reward-title">
    <h2 id="reward-title" ref="heading" tabindex="-1">Choose a reward</h2>
    <div class="offers">
      <button
        v-for="(offer, index) in board.offers"
        :key="index"
        class="offer card"
        :class="{ relic: offer.relic }"
        :style="{ '--order': index }"
        v-bind="control(nth(RUN_ACTIONS.reward, index))"
        @click="take(index)"
      >
        <KeyCap class="key" :action="nth(RUN_ACTIONS.reward, index)" />
        <template v-if="offer.relic">
          <RelicSummary :relic="offer.relic" />
          <span class="caption">{{ familyOf(offer.relic) }}</span>
        </template>
        <RewardSummary v-else :offer />
      </button>
    </div>
    <SwapDialog
      v-if="swapping !== null"
      :offered="board.offers[swapping]!.relic!"
      :carried
      @close="swapping = null"
      @swap="take(swapping, $event)"
    />
  </section>
</template>

<style scoped>
.rewards {
  display: grid;
  grid-template: auto minmax(0, 12.3rem) / 100%;
  align-content: center;
  gap: 0.35rem;
  padding-block: 0.25rem 0.6rem;
}

h2 {
  justify-self: center;
  padding: 0.1rem var(--space-4);
  border-radius: var(--radius);
  background: var(--ink);
  color: var(--cream);
  font-size: 1.3rem;
}

.offers {
  display: flex;
  justify-content: center;
  gap: var(--space-4);
}

.offer {
  --die: min(3.6rem, 24cqh);
  --token: min(4.6rem, 26cqh);

  position: relative;
  display: grid;
  flex: 0 1 14.5rem;
  align-content: space-evenly;
  padding: var(--space-1) var(--space-2);
  animation: rise calc((0.2s + var(--order) * 0.1s) * var(--pace)) ease-out;
  font-size: 1rem;
}

.relic {
  box-shadow:
    inset 0 0 0 0.2rem var(--brass),
    var(--lift);
}

.offer:hover {
  background: var(--ball);
}

.key {
  position: absolute;
  top: var(--space-2);
  left: var(--space-2);
}

.caption {
  font-size: 0.7rem;
}
</style>

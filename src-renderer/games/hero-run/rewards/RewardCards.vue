<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import type { Change, OfferView, Reward } from '#shared/hero-run/types'
import { useGame } from '../../../play/store'
import AppIcon from '../../../ui/AppIcon.vue'
import { control, nth } from '../../../ui/input/actions'
import KeyCap from '../../../ui/KeyCap.vue'
import { RUN_ACTIONS } from '../actions'
import ColourMark from '../pieces/ColourMark.vue'
import DieFace from '../pieces/DieFace.vue'
import { useTable } from '../table/table'
import { rewardName } from '../words'

defineProps<{ offers: readonly OfferView[] }>()

const MEASURES: Record<Change['of'], string> = {
  dice: 'Each round',
  storage: 'Storage',
  health: 'Health',
}

const game = useGame()
const { play } = useTable()
const heading = useTemplateRef('heading')
onMounted(() => game.replaying || heading.value!.focus())

const diceOf = (reward: Reward) =>
  reward.kind === 'dice' ? reward.colours : reward.kind === 'black' ? (['black'] as const) : []
</script>

<template>
  <section class="rewards" aria-labelledby="reward-title">
    <h2 id="reward-title" ref="heading" tabindex="-1">Choose a reward</h2>
    <button
      v-for="({ reward, changes, partly }, index) in offers"
      :key="index"
      class="offer card"
      :style="{ '--order': index }"
      v-bind="control(nth(RUN_ACTIONS.reward, index))"
      @click="play({ reward: index })"
    >
      <KeyCap class="key" :action="nth(RUN_ACTIONS.reward, index)" />
      <span class="art" aria-hidden="true">
        <DieFace
          v-for="(colour, n) in diceOf(reward)"
          :key="n"
          :face="{ colour, value: 5 - 2 * n }"
          :style="{ rotate: n ? '9deg' : '-8deg' }"
        />
        <span v-if="reward.kind === 'space'" class="space"
          ><ColourMark :colour="reward.colour"
        /></span>
        <AppIcon v-if="reward.kind === 'health'" class="heart" name="heart" filled />
      </span>
      <b class="display">{{ rewardName(reward) }}</b>
      <span>
        <span v-for="(change, n) in changes" :key="n" class="change">
          <ColourMark v-if="change.colour" :colour="change.colour" /> {{ MEASURES[change.of] }}
          {{ change.before }} <span class="unseen">to</span
          ><AppIcon class="arrow" name="arrow" /><b>{{ change.after }}</b>
        </span>
        <small v-if="partly" class="bad">Only part of this fits</small>
      </span>
    </button>
  </section>
</template>

<style scoped>
.rewards {
  display: grid;
  grid-template: auto minmax(0, 12.3rem) / repeat(3, 13.5rem);
  place-content: center;
  gap: var(--space-2) var(--space-4);
  padding-block: 0.3rem 0.7rem;
}

h2 {
  grid-column: 1 / -1;
  font-size: 1.5rem;
  text-align: center;
}

.offer {
  --die: 3.6rem;

  position: relative;
  display: grid;
  align-content: space-evenly;
  padding: var(--space-2);
  animation: rise calc((0.2s + var(--order) * 0.1s) * var(--pace)) ease-out;
  font-size: 1rem;
}

.offer:hover {
  background: var(--ball);
}

.key {
  position: absolute;
  top: var(--space-2);
  left: var(--space-2);
}

.art {
  display: flex;
  justify-content: center;
  gap: var(--space-2);
}

.space {
  display: grid;
  place-content: center;
  width: var(--die);
  height: var(--die);
  border: 0.2rem dashed var(--ink);
  border-radius: 22%;
  font-size: 1.6rem;
}

.art .heart {
  width: var(--die);
  height: var(--die);
  fill: #e8483a;
  stroke-width: 1.3;
}

.display {
  font-size: 1.2rem;
}

.change,
small {
  display: block;
  font-weight: 800;
}

.arrow {
  margin-right: 0.25em;
}
</style>

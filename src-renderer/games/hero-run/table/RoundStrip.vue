<script setup lang="ts">
import { computed } from 'vue'
import type { RunView } from '#shared/hero-run/types'
import { useGame } from '../../../play/store'
import AppButton from '../../../ui/AppButton.vue'
import { nth } from '../../../ui/input/actions'
import { RUN_ACTIONS } from '../actions'
import { faceName } from '../pieces/colours'
import DieFace from '../pieces/DieFace.vue'
import { useTable } from './table'
import { byColourText } from '../words'

const props = defineProps<{ board: RunView }>()

const MOST_SHOWN = 8

const game = useGame()
const { hand } = useTable()

const untouched = computed(() => !props.board.canUndo && !hand.heldDie && hand.selected === null)
const overflow = computed(() =>
  props.board.end && !props.board.end.fatal ? byColourText(props.board.end.overflow) : '',
)

const advice = computed(() => {
  if (game.seatToPlay?.level) return `${game.seatToPlay.name} is playing.`
  if (props.board.phase === 'reward')
    return 'The dice left in your tray are kept for the next round.'
  if (hand.preview) {
    const { score, damage } = hand.preview
    return `With the ${faceName(hand.next.die!)} there, the round scores ${score} and costs ${damage} health.`
  }
  if (hand.heldDie) return `Put the ${faceName(hand.heldDie)} on a lit rectangle, or in the bucket.`
  if (hand.waitingDie) return 'Throw in a second die. Each shows the black die it would make.'
  if (hand.selected === 'bucket') return 'Pick two dice to throw in.'
  if (hand.selected !== null) return 'Click dice, or press their numbers, to fill the rectangle.'
  return overflow.value && !untouched.value
    ? ''
    : 'Drag dice onto rectangles of their colour, or pick a rectangle first.'
})
</script>

<template>
  <div class="strip">
    <AppButton
      icon="back"
      label="Previous rectangle"
      :action="nth(RUN_ACTIONS.select, 0)"
      tone="quiet"
      small
      :disabled="!hand.active"
      @click="hand.step(-1)"
    />
    <AppButton
      icon="forward"
      label="Next rectangle"
      :action="nth(RUN_ACTIONS.select, 1)"
      tone="quiet"
      small
      :disabled="!hand.active"
      @click="hand.step(1)"
    />
    <p
      v-if="untouched && board.phase === 'placing' && board.dropped.length > 0"
      class="dropped bad"
    >
      Dropped for lack of room:
      <DieFace v-for="(face, index) in board.dropped.slice(0, MOST_SHOWN)" :key="index" :face />
      <span v-if="board.dropped.length > MOST_SHOWN"
        >and {{ board.dropped.length - MOST_SHOWN }} more</span
      >
    </p>
    <p v-else-if="advice">{{ advice }}</p>
    <p v-else class="bad">Keep these and {{ overflow }} will not fit in storage next round.</p>
    <AppButton
      icon="undo"
      :action="RUN_ACTIONS.undo"
      tone="quiet"
      small
      :disabled="!hand.active || !(board.canUndo || hand.waitingDie)"
      @click="hand.undo()"
      >Undo</AppButton
    >
    <AppButton
      icon="redo"
      :action="RUN_ACTIONS.redo"
      tone="quiet"
      small
      :disabled="!hand.active || !board.canRedo"
      @click="hand.redo()"
      >Redo</AppButton
    >
    <AppButton
      icon="again"
      :action="RUN_ACTIONS.reset"
      tone="quiet"
      small
      :disabled="!hand.active || !(board.canReset || hand.waitingDie)"
      @click="hand.reset()"
      >Reset</AppButton
    >
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  align-items: center;
  gap: 0.35rem;
}

.strip > .button {
  font-size: 0.875rem;
}

p {
  flex: 1;
  font-size: min(var(--size-s), 1rem);
  font-weight: 700;
  line-height: 1.15;
  text-align: center;
}

.dropped {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-1);
}
</style>

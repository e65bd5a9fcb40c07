<script setup lang="ts">
import { computed } from 'vue'
import type { RunView } from '#shared/hero-run/types'
import { list } from '#shared/words'
import { useGame } from '../../../../play/store'
import { faceName } from '../../pieces/colours'
import PipDie from '../../pieces/PipDie.vue'
import type { Tip } from '../../road/tips'
import { byColourText } from '../../words'
import { useRound } from '../hand/context'

const props = defineProps<{ board: RunView; tip?: Tip }>()

const MOST_SHOWN = 8

const game = useGame()
const { hand } = useRound()

/** What the power would do to the die or rectangle under the pointer or the focus. */
const aimed = computed(() => {
  const near = hand.aim.kind === 'dice' ? hand.nearDie : hand.nearTarget
  const use = hand.aim.useWith(near === 'bucket' ? null : near)
  const changed = use?.on.map((on) => {
    const [was, is] = [props.board.rectangles[on]!, use.rectangles[on]!]
    return `${was.colour} ${was.target} becomes ${is.colour} ${is.target}`
  })
  return use && { made: use.made, text: changed?.length ? list(changed) : 'this one gives' }
})

/** About what the player is in the middle of doing. */
const prompt = computed(() => {
  if (game.seatToPlay?.level) return `${game.seatToPlay.name} is playing.`
  if (hand.aim.begun) return `${hand.aim.prompt}.`
  if (hand.preview) {
    const { score, damage } = hand.preview
    return `With the ${faceName(hand.next.die!)} there, the round scores ${score} and costs ${damage} health.`
  }
  if (hand.pickedDie) {
    const bucket = props.board.noBucket ? '' : ', or in the bucket'
    return `Put the ${faceName(hand.pickedDie)} on a lit rectangle${bucket}.`
  }
  if (hand.waitingDie) return 'Throw in a second die. Each shows the black die it would make.'
  if (hand.selected === 'bucket') return 'Pick two dice to throw in.'
  return hand.selected === null ? '' : 'Click dice, or press their numbers, to fill the rectangle.'
})

const overflow = computed(() => {
  const { end, canUndo } = props.board
  return end && !end.fatal && canUndo ? byColourText(end.overflow) : ''
})

const BY_PHASE: Record<RunView['phase'], string> = {
  fork: 'Choose a path.',
  placing: 'Drag dice onto the rectangles, or pick a rectangle first.',
  reward: 'The dice left in your tray are kept for the next round.',
  over: '',
}

const standing = computed(() => {
  const { phase, map, stop, coming } = props.board
  if (phase === 'fork' && map)
    return 'Choose a path. Point at any place, or tap it, to see what it holds.'
  if (coming) return 'The dice left in your tray join your roll for the second attack.'
  if (stop?.kind === 'pedlar') return 'Prices come off your score. Buy as much as you like.'
  if (stop && stop.kind !== 'prize') return stop.outcome ? '' : 'Choose one.'
  return BY_PHASE[phase]
})
</script>

<template>
  <p v-if="aimed" class="dice">
    {{ hand.aim.prompt }}: {{ aimed.text }}
    <PipDie v-for="(face, index) in aimed.made" :key="index" :face />
  </p>
  <p v-else-if="prompt">{{ prompt }}</p>
  <p v-else-if="tip" :key="tip.about" class="tip" role="note">
    <b>{{ tip.title }}.</b> {{ tip.text }}
  </p>
  <p v-else-if="board.end && !board.canUndo && board.dropped.length > 0" class="dice bad">
    Dropped for lack of room:
    <PipDie v-for="(face, index) in board.dropped.slice(0, MOST_SHOWN)" :key="index" :face />
    <span v-if="board.dropped.length > MOST_SHOWN"
      >and {{ board.dropped.length - MOST_SHOWN }} more</span
    >
  </p>
  <p v-else-if="overflow" class="bad">
    Keep these and {{ overflow }} will not fit in storage next round.
  </p>
  <p v-else-if="board.end && !board.end.canPlace">No more dice will go. End the round, or undo.</p>
  <p v-else>{{ standing }}</p>
</template>

<style scoped>
p {
  margin: auto;
  font-size: min(1.1 * var(--size-s), 1rem);
  font-weight: 700;
  line-height: 1.1;
  text-align: center;
  text-wrap: balance;
}

.dice {
  display: flex;
  align-items: center;
  gap: var(--space-1);
}

.tip {
  padding: 0.15rem var(--space-3);
  border: 0.1rem solid var(--ink);
  border-radius: var(--radius);
  background: var(--ball);
  color: var(--ink);
  font-size: 0.9rem;
  animation: pop calc(0.3s * var(--pace));
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { ViewOf } from '#shared/games'
import { call } from '../../../../services/bridge'
import { peopleInPlay } from '../../../../play/seats'
import { useGame } from '../../../../play/store'
import AppButton from '../../../../ui/AppButton.vue'
import { nth } from '../../../../ui/input/actions'
import { END_ACTIONS, RUN_ACTIONS } from '../../actions'
import type { Tip } from '../../road/tips'
import AdviceLine from '../hero/AdviceLine.vue'
import { useRound } from '../hand/context'

const props = defineProps<{ view: ViewOf<'hero-run'>; tip?: Tip }>()

const game = useGame()
const { hand } = useRound()
const board = computed(() => props.view.board)
const watching = computed(() => !props.view.over && peopleInPlay(props.view).length === 0)
const withDice = computed(() => board.value.phase === 'placing' && !watching.value)

async function skip(): Promise<void> {
  if ((await game.settled()) && watching.value) await game.move((at) => call('playComputers', at))
}
</script>

<template>
  <div class="strip">
    <template v-if="withDice">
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
    </template>
    <AdviceLine :board :tip />
    <template v-if="withDice">
      <AppButton
        icon="undo"
        :action="RUN_ACTIONS.undo"
        tone="quiet"
        small
        :disabled="!hand.active || !(board.canUndo || hand.waitingDie || hand.aim.begun)"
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
    </template>
    <AppButton
      v-if="watching"
      icon="last"
      :action="END_ACTIONS.result"
      tone="primary"
      small
      @click="skip"
      >Go to the result</AppButton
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
</style>

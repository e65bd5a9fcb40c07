<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { GameView } from '#shared/games'
import SpeedChoice from '../settings/SpeedChoice.vue'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import { PLAY_ACTIONS } from './actions'
import { partsOf } from './games'
import GiveUpDialog from './GiveUpDialog.vue'
import { peopleInPlay } from './seats'
import { useGame } from './store'
import { wayOut } from './words'

const props = defineProps<{ view: GameView }>()
const emit = defineEmits<{ close: [] }>()

const game = useGame()
const router = useRouter()
const givingUp = ref(false)

function gaveUp(next: GameView | null): void {
  emit('close')
  void (next ? game.present(next) : router.push(wayOut(props.view).to))
}

function hurry(): void {
  game.hurrying = true
  emit('close')
}
</script>

<template>
  <GiveUpDialog v-if="givingUp" :id="view.id" @close="$emit('close')" @done="gaveUp" />
  <AppDialog v-else title="Paused" @close="$emit('close')">
    <p v-if="!view.lesson">Every move is saved, so you can leave now and continue later.</p>
    <AppButton tone="primary" icon="play" @click="$emit('close')">Carry on</AppButton>
    <AppButton icon="back" :action="PLAY_ACTIONS.leave" :to="wayOut(view).to">{{
      view.lesson ? 'Leave the lesson' : 'Leave for now'
    }}</AppButton>
    <AppButton
      v-if="peopleInPlay(view).length === 0"
      icon="last"
      :action="PLAY_ACTIONS.hurry"
      @click="hurry"
      >Skip to the end</AppButton
    >
    <AppButton
      v-else-if="!view.lesson"
      icon="flag"
      :action="PLAY_ACTIONS.giveUp"
      @click="givingUp = true"
    >
      {{ partsOf(view).givingUp(view).offer }}
    </AppButton>
    <SpeedChoice />
  </AppDialog>
</template>

<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { GameView } from '#shared/games'
import SpeedChoice from '../settings/SpeedChoice.vue'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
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
    <AppButton icon="back" shortcut="L" :to="wayOut(view).to">{{
      view.lesson ? 'Leave the lesson' : 'Leave for now'
    }}</AppButton>
    <AppButton v-if="peopleInPlay(view).length === 0" icon="last" shortcut="E" @click="hurry"
      >Skip to the end</AppButton
    >
    <AppButton v-else-if="!view.lesson" icon="flag" shortcut="G" @click="givingUp = true">
      {{
        view.kind !== 'tennis'
          ? 'Abandon the run'
          : view.started
            ? 'Retire from the match'
            : 'Discard the match'
      }}
    </AppButton>
    <SpeedChoice />
  </AppDialog>
</template>

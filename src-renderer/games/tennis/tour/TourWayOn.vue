<script setup lang="ts">
import { computed, ref } from 'vue'
import type { GameInfo } from '#shared/games'
import type { TourResult } from '#shared/tennis/tour'
import { PLAY_ACTIONS } from '../../../play/actions'
import SeatsDialog from '../../../play/seats/SeatsDialog.vue'
import { useStart } from '../../../play/start'
import { useGame } from '../../../play/store'
import AppButton from '../../../ui/AppButton.vue'
import { TOUR_ACTIONS } from './actions'
import { startTour } from './party'

const props = defineProps<{ game: GameInfo; result?: TourResult }>()

/** A guest's win opens the next rival once it has a name, so that is the way on. */
const unclaimed = computed(() => props.result?.won && props.result.uncounted === 'guest')
const naming = ref(false)

/** Whom to play now: nobody after the last win, a guest's win, or a match from a file. */
const rival = computed(() => {
  if (!props.result) return null
  const { won, rival, next, uncounted } = props.result
  if (uncounted === 'imported' || unclaimed.value) return null
  return won || !rival.open ? next : rival
})
const again = computed(() => rival.value?.id === props.result?.rival.id)

const start = useStart(() => startTour(rival.value!.id, props.result!.party))
</script>

<template>
  <AppButton
    v-if="unclaimed"
    tone="primary"
    icon="pencil"
    :action="PLAY_ACTIONS.again"
    @click="naming = true"
    >Claim the win</AppButton
  >
  <AppButton
    v-else-if="rival"
    tone="primary"
    :icon="again ? 'again' : 'play'"
    :action="PLAY_ACTIONS.again"
    @click="start"
    >{{ again ? 'Try again' : `Play ${rival.name}` }}</AppButton
  >
  <AppButton
    :tone="result && !rival && !unclaimed ? 'primary' : undefined"
    :action="TOUR_ACTIONS.open"
    to="/tour"
    >The Tour</AppButton
  >
  <SeatsDialog
    v-if="naming"
    :game
    title="Put a name to it"
    @close="naming = false"
    @moved="useGame().open(game.id)"
  />
</template>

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

/** It is one button throughout, so that it keeps the focus once a win is claimed. */
const way = computed(() => {
  if (unclaimed.value)
    return { name: 'Claim the win', icon: 'pencil', go: () => (naming.value = true) } as const
  if (again.value && rival.value) return { name: 'Try again', icon: 'again', go: start } as const
  return rival.value && ({ name: `Play ${rival.value.name}`, icon: 'play', go: start } as const)
})
</script>

<template>
  <AppButton
    v-if="way"
    tone="primary"
    :icon="way.icon"
    :action="PLAY_ACTIONS.again"
    @click="way.go"
    >{{ way.name }}</AppButton
  >
  <AppButton :tone="result && !way ? 'primary' : undefined" :action="TOUR_ACTIONS.open" to="/tour"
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

<script setup lang="ts">
import { computed } from 'vue'
import type { TourResult } from '#shared/tennis/tour'
import { PLAY_ACTIONS } from '../../../play/actions'
import { useStart } from '../../../play/start'
import AppButton from '../../../ui/AppButton.vue'
import { TOUR_ACTIONS } from './actions'
import { startTour } from './party'

const props = defineProps<{ result?: TourResult }>()

/** Whom to play now: nobody after the last win, a guest's win, or a match from a file. */
const rival = computed(() => {
  if (!props.result) return null
  const { won, rival, next, uncounted } = props.result
  if (uncounted === 'imported' || (uncounted === 'guest' && won)) return null
  return won || !rival.open ? next : rival
})
const again = computed(() => rival.value?.id === props.result?.rival.id)

const start = useStart(() => startTour(rival.value!.id, props.result!.party))
</script>

<template>
  <AppButton
    v-if="rival"
    tone="primary"
    :icon="again ? 'again' : 'play'"
    :action="PLAY_ACTIONS.again"
    @click="start"
    >{{ again ? 'Try again' : `Play ${rival.name}` }}</AppButton
  >
  <AppButton
    :tone="result && !rival && result.uncounted !== 'guest' ? 'primary' : undefined"
    :action="TOUR_ACTIONS.open"
    to="/tour"
    >The Tour</AppButton
  >
</template>

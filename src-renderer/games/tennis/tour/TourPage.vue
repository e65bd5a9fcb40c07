<script setup lang="ts">
import { useAnswer } from '../../../services/bridge'
import { useSettings } from '../../../services/settings'
import TourBoard from './TourBoard.vue'

const kept = useSettings().current.lastTour
// The board's fields start from these, so it waits for them.
const { answer: last } = useAnswer('lastTourParty', undefined, { settled: true })
const { answer: player } = useAnswer('lastPlayer', undefined, { settled: true })
const { answer: catalogue } = useAnswer('catalogue', undefined, { settled: true })
</script>

<template>
  <TourBoard
    v-if="last !== undefined && player !== undefined && catalogue"
    :last="kept ?? last"
    :newcomer="player?.name"
    :catalogue
  />
</template>

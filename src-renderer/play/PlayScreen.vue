<script setup lang="ts">
import { defineAsyncComponent, watch } from 'vue'
import { useComputerTurns } from './computer-turns'
import GameStage from './GameStage.vue'
import { useGame } from './store'

const LessonGuide = defineAsyncComponent(() => import('./LessonGuide.vue'))

const props = defineProps<{ id: number }>()
const game = useGame()

// After the old table has been cleared away, when one game follows another.
watch(() => props.id, game.open, { immediate: true, flush: 'post' })
useComputerTurns()
</script>

<template>
  <GameStage :key="id">
    <template #over><LessonGuide v-if="game.shown?.lesson" :view="game.shown" /></template>
  </GameStage>
</template>

<script setup lang="ts">
import { defineAsyncComponent, watch } from 'vue'
import { useComputerTurns } from './computer-turns'
import GameTable from './GameTable.vue'
import { useGame } from './store'

const LessonGuide = defineAsyncComponent(() => import('./LessonGuide.vue'))

const props = defineProps<{ id: number }>()
const game = useGame()

// After the old table has been cleared away, when one game follows another.
watch(() => props.id, game.open, { immediate: true, flush: 'post' })
useComputerTurns()
</script>

<template>
  <GameTable :key="id">
    <template #over><LessonGuide v-if="game.shown?.lesson" :view="game.shown" /></template>
  </GameTable>
</template>

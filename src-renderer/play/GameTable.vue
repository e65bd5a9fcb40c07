<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { defineAsyncComponent, onBeforeUnmount } from 'vue'
import { useGame } from './store'

const TennisScreen = defineAsyncComponent(() => import('../games/tennis/TennisScreen.vue'))
const RunScreen = defineAsyncComponent(() => import('../games/hero-run/RunScreen.vue'))

const game = useGame()

useEventListener(window, ['click', 'keydown'], (event) => {
  if (!(event instanceof KeyboardEvent && event.repeat)) game.skip()
})
// A real roll holds no surprise, and the next choice may come at once. Skipping before anything
// else hears the press lets it act on the new position.
useEventListener(
  window,
  ['pointerdown', 'keydown'],
  () => game.shown?.dice === 'real' && game.skip(),
  {
    capture: true,
  },
)
onBeforeUnmount(game.leave)
</script>

<template>
  <main class="game-screen" :aria-busy="game.busy" :data-position="game.shown?.position">
    <TennisScreen v-if="game.shown?.kind === 'tennis'" :view="game.shown"><slot /></TennisScreen>
    <RunScreen v-else-if="game.shown" :view="game.shown"><slot /></RunScreen>
    <slot name="over" />
  </main>
</template>

<style scoped>
.game-screen {
  position: relative;
  overflow: clip;
  height: 100vh;
}
</style>

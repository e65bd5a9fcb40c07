<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { onBeforeUnmount, ref } from 'vue'
import { seatPaints } from '../faces/paints'
import { useStayAwake } from '../services/awake'
import { belongsTo } from '../ui/input/actions'
import { isAside } from '../ui/input/aside'
import { partsOf } from './games'
import { useGame } from './store'

const game = useGame()
/** A game's screen is loaded when it is first wanted, and takes no input until then. */
const loaded = ref(false)
useStayAwake()

useEventListener(window, ['click', 'keydown'], (event) => {
  if (!(event instanceof KeyboardEvent && event.repeat) && !isAside(event)) game.skip()
})
// A real roll holds no surprise, and the next choice may come at once. Skipping before anything
// else hears the press lets it act on the new position.
useEventListener(
  window,
  ['pointerdown', 'keydown'],
  (event) => game.shown?.dice === 'real' && !isAside(event) && game.skip(),
  {
    capture: true,
  },
)
onBeforeUnmount(game.leave)
</script>

<template>
  <main
    class="game-screen"
    :style="game.shown && seatPaints(game.shown.seats)"
    v-bind="belongsTo(game.personsTurn ? game.seatToPlay!.name : null)"
    :aria-busy="game.busy || !loaded"
    :data-position="loaded ? game.shown?.position : undefined"
  >
    <component
      :is="partsOf(game.shown).screen"
      v-if="game.shown"
      :view="game.shown"
      @vue:mounted="loaded = true"
      ><slot
    /></component>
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

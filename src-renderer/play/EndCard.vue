<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import type { GameView } from '#shared/games'
import { call } from '../services/bridge'
import EventWayOn from './EventWayOn.vue'
import NewTrophies from '../trophies/NewTrophies.vue'
import AppButton from '../ui/AppButton.vue'
import ConfettiBurst from '../ui/ConfettiBurst.vue'
import { PLAY_ACTIONS } from './actions'
import GameBadges from './GameBadges.vue'
import SeatsButton from './seats/SeatsButton.vue'
import { useStart } from './start'
import { useGame } from './store'
import { realGame } from './words'

/** The end of any game: its own result in the slots, and the ways on from it. */
const props = defineProps<{ view: GameView; title: string; again: string; celebrate: boolean }>()

const game = useGame()
const heading = useTemplateRef('heading')

// On the heading, so that one more Space from the last rally starts nothing.
onMounted(() => heading.value!.focus())

const rematch = useStart(() => call('rematch', { game: props.view.id }))
</script>

<template>
  <div class="backdrop">
    <section class="end card" aria-labelledby="end-title">
      <header>
        <slot name="art" />
        <div>
          <h2
            id="end-title"
            ref="heading"
            tabindex="-1"
            :class="{
              longish: title.length > 26,
              long: title.length > 32,
              longest: title.length > 64,
            }"
          >
            {{ title }}
          </h2>
          <p class="row result"><slot name="result" /><GameBadges :game="view" /></p>
        </div>
        <div class="names"><SeatsButton :game="view" crowded @moved="game.open(view.id)" /></div>
      </header>
      <slot />
      <NewTrophies :view />
      <footer class="row">
        <EventWayOn v-if="view.event" :game="view" />
        <template v-else>
          <AppButton
            v-if="view.lesson"
            tone="primary"
            icon="play"
            :action="PLAY_ACTIONS.again"
            :to="realGame(view)"
            >Play for real</AppButton
          >
          <slot v-else name="again"
            ><AppButton tone="primary" icon="again" :action="PLAY_ACTIONS.again" @click="rematch">{{
              again
            }}</AppButton></slot
          >
          <slot name="beside-again" />
          <AppButton :action="PLAY_ACTIONS.back" to="/">Home</AppButton>
        </template>
        <span class="row more">
          <AppButton
            v-if="view.canUndoRoll"
            icon="undo"
            :action="PLAY_ACTIONS.undo"
            tone="quiet"
            small
            @click="game.move((at) => call('undoRoll', at))"
            >Undo</AppButton
          >
          <slot name="actions" />
          <template v-if="!view.lesson">
            <AppButton
              icon="play"
              :action="PLAY_ACTIONS.replay"
              tone="quiet"
              small
              :to="`/replay/${view.id}`"
              >Replay</AppButton
            >
            <AppButton
              icon="chart"
              :action="PLAY_ACTIONS.review"
              tone="quiet"
              small
              :to="`/history/${view.id}`"
              >Review</AppButton
            >
          </template>
        </span>
      </footer>
    </section>
    <ConfettiBurst v-if="celebrate" />
  </div>
</template>

<style scoped>
.backdrop {
  position: absolute;
  z-index: 10;
  inset: 0;
  display: grid;
  place-content: center;
  background: #06140fc4;
}

.end {
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
  width: var(--end-width, 56rem);
  max-height: min(38.5rem, 100vh - 0.6rem);
  padding: var(--space-4) var(--space-5) var(--space-5);
  animation: pop calc(0.35s * var(--pace));
}

/* A low window has width to spare, in which long names take fewer lines. */
@media (max-height: 560px) {
  .end {
    width: min(var(--end-width, 56rem) + 12rem, 96vw);
    padding-bottom: var(--space-4);
  }
}

header {
  display: flex;
  align-items: center;
  gap: var(--space-4);
}

.names {
  flex: none;
  align-self: start;
  margin-left: auto;
}

h2 {
  font-size: var(--size-xxl);
}

.longish {
  font-size: 2rem;
}

.long {
  font-size: 1.4rem;
}

.longest {
  font-size: 1.15rem;
}

.result {
  margin-top: var(--space-1);
  font-size: var(--size-l);
  font-weight: 800;
}

footer,
.more {
  gap: var(--space-2);
}

.more {
  margin-left: auto;
}
</style>

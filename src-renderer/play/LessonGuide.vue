<script setup lang="ts">
import { computed, onBeforeUnmount, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import type { GameView } from '#shared/games'
import { attempt } from '../services/bridge'
import AppButton from '../ui/AppButton.vue'
import { PLAY_ACTIONS } from './actions'
import { partsOf } from './games'
import { useGame } from './store'
import { realGame } from './words'

const props = defineProps<{ view: GameView }>()

const game = useGame()
const cameFrom = String(useRouter().options.history.state.back ?? '/')
const step = computed(() => partsOf(props.view).lesson(props.view))

// A rule rather than a class, so that it also reaches controls that are yet to be drawn.
const highlight = new CSSStyleSheet()
document.adoptedStyleSheets.push(highlight)
watchEffect(() =>
  highlight.replaceSync(
    step.value.about
      ? `${step.value.about}:not(:focus-visible) { outline: 0.2rem dashed var(--focus-on-ground); outline-offset: 0.3rem; }`
      : '',
  ),
)

onBeforeUnmount(() => {
  document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== highlight)
  void attempt('discardGame', { game: props.view.id, position: props.view.position })
})
</script>

<template>
  <section
    class="lesson card"
    :class="[partsOf(view).lessonPlace, { waiting: game.show }]"
    aria-label="Lesson"
  >
    <div aria-live="polite">
      <h2>{{ step.title }}</h2>
      <p>{{ step.text }}</p>
    </div>
    <AppButton
      v-if="step.last"
      tone="primary"
      :action="PLAY_ACTIONS.endLesson"
      small
      :to="realGame(view)"
      >Play for real</AppButton
    >
    <AppButton v-else tone="quiet" :action="PLAY_ACTIONS.endLesson" small :to="cameFrom"
      >Skip</AppButton
    >
  </section>
</template>

<style scoped>
.lesson {
  position: absolute;
  z-index: 7;
  left: 50%;
  display: flex;
  align-items: center;
  gap: var(--space-3);
  width: 33rem;
  padding: 0.6rem var(--space-4);
  font-size: min(var(--size-s), 1rem);
  line-height: 1.25;
  translate: -50%;
}

.over-action {
  top: 5.9rem;
}

.at-foot {
  bottom: 1.2rem;
}

.over-action.waiting {
  opacity: 0;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { ViewOf } from '#shared/games'
import type { Chase } from '#shared/hero-run/progress'
import { ordinal } from '#shared/words'
import ArtPicture from '../../../../art/ArtPicture.vue'
import { number } from '../../../../ui/format'
import PlayerFace from '../../../../faces/PlayerFace.vue'
import FitName from '../../../../ui/FitName.vue'
import HealthBar from '../../pieces/HealthBar.vue'
import { heroPortrait } from '../../portraits'
import { moodOf } from '../../words'
import type { Scene } from '../cues/scene'

const props = defineProps<{ view: ViewOf<'hero-run'>; scene: Scene; chase?: Chase }>()

const runner = computed(() => props.view.board.seats[props.view.board.seat]!)
const now = computed(() => props.scene.counting ?? runner.value)
const safe = computed(() => runner.value.health - (props.view.board.end?.damage ?? 0))
</script>

<template>
  <section class="hero card" aria-label="Hero">
    <div class="portrait">
      <ArtPicture
        :name="heroPortrait(runner.hero.id, scene.hero ?? moodOf(runner))"
        :alt="runner.hero.name"
        data-part="hero"
      />
      <PlayerFace class="face" :who="view.seats[view.board.seat]" />
    </div>
    <h2 :class="{ long: runner.name.length > 13 }" data-turn>{{ runner.name }}</h2>
    <HealthBar class="bar" :health="now.health" :most="runner.maxHealth" :safe />
    <p class="score">
      <span class="caption">Score</span><b class="display" data-score>{{ number(now.score) }}</b>
    </p>
    <div v-if="chase && (chase.next || chase.best)" class="chase" data-chase>
      <p v-if="chase.next">
        <span class="rival"
          >{{ ordinal(chase.next.place) }}: <FitName :name="chase.next.name"
        /></span>
        <b>{{ number(chase.next.score) }}</b>
      </p>
      <p v-if="chase.best">
        <span>Your best</span> <b>{{ number(chase.best) }}</b>
      </p>
    </div>
  </section>
</template>

<style scoped>
.hero {
  display: grid;
  grid-template: minmax(0, 1fr) / 100%;
  overflow: hidden;
  text-align: center;
}

.portrait {
  position: relative;
  overflow: hidden;
  border-bottom: var(--outline);
  background: var(--seat);
}

picture {
  position: absolute;
  inset: 4% 0 auto;
  height: 98%;
  margin: auto;
  transform-origin: bottom;
}

.face {
  --face: 1.9rem;

  position: absolute;
  top: 0.45rem;
  left: 0.45rem;
}

h2 {
  padding: 0.25rem var(--space-2) 0;
  font-size: 1.3rem;
}

.long {
  font-size: 0.8rem;
}

.bar {
  margin: 0.2rem 0.6rem 0;
}

.score,
.chase p {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
  padding-inline: 0.7rem;
  white-space: nowrap;
}

.score {
  padding-block: 0.1rem 0.15rem;
}

.score b {
  font-size: 1.8rem;
}

.chase {
  padding-block: 0.1rem 0.2rem;
  background: var(--well);
  font-size: 0.8rem;
  line-height: 1.2;
}

.rival {
  display: grid;
  flex: 1;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0.25em;
  min-width: 0;
  text-align: left;
}

.chase b {
  flex: none;
}
</style>

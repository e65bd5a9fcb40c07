<script setup lang="ts">
import { computed } from 'vue'
import type { SeatInfo } from '#shared/games'
import type { Outcome, SeatView } from '#shared/hero-run/types'
import { number } from '../../../app/format'
import PlayerFace from '../../../faces/PlayerFace.vue'
import AppIcon from '../../../ui/AppIcon.vue'
import { heroPortrait } from '../portraits'
import type { Scene } from './round'

/** `coming` is what ending the round would do. */
const props = defineProps<{
  who: SeatInfo
  runner: SeatView
  seat: number
  scene: Scene
  coming: Outcome | null
}>()

const health = computed(() => Math.max(0, props.runner.health - props.scene.damage))
const share = (points: number) => Math.max(0, points) / props.runner.hero.health
</script>

<template>
  <section class="hero card" aria-label="Hero">
    <div class="portrait" :style="{ background: `var(--seat-${seat})` }">
      <img :src="heroPortrait(runner.hero.id)" alt="" data-part="hero" />
      <PlayerFace class="face" :who :mood="scene.damage > 0 ? 'hurt' : 'calm'" />
    </div>
    <h2 :class="{ long: runner.name.length > 13 }" data-turn>{{ runner.name }}</h2>
    <p class="as">as {{ runner.hero.name }}</p>
    <div
      class="health"
      role="meter"
      aria-label="Health"
      :aria-valuenow="health"
      aria-valuemin="0"
      :aria-valuemax="runner.hero.health"
    >
      <i class="risked" :style="{ scale: `${share(health)} 1` }" />
      <i
        class="safe"
        :style="{
          scale: `${share(runner.health - Math.max(scene.damage, coming?.damage ?? 0))} 1`,
        }"
      />
      <b><AppIcon name="heart" filled /> {{ health }}/{{ runner.hero.health }}</b>
    </div>
    <p class="score">
      <span class="caption">Score</span
      ><b class="display" data-score>{{ number(runner.score + scene.score) }}</b>
    </p>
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
}

img {
  position: absolute;
  inset: 4% 0 auto;
  height: 98%;
  margin: auto;
  transform-origin: bottom;
}

.face {
  --face: 2.4rem;

  position: absolute;
  bottom: 0.3rem;
  left: 0.3rem;
}

h2 {
  padding: 0.35rem var(--space-2) 0;
  font-size: 1.35rem;
}

.long {
  font-size: 0.8rem;
}

.as {
  font-size: 0.8rem;
}

.health {
  position: relative;
  overflow: hidden;
  margin: 0.3rem 0.6rem 0;
  border: var(--outline);
  border-radius: var(--radius);
  background: #e6dbb8;
  font-size: 1.05rem;
}

.health b {
  position: relative;
}

.health i {
  position: absolute;
  inset: 0;
  transform-origin: left;
  transition: scale calc(0.25s * var(--pace));
}

.risked {
  background: repeating-linear-gradient(-45deg, #ff8a75 0 0.3rem, #ffd0c6 0 0.6rem);
}

.safe {
  background: #7fdc8f;
}

.score {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 0.2rem 0.7rem 0.35rem;
}

.score b {
  font-size: 1.9rem;
  white-space: nowrap;
}
</style>

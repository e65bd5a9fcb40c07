<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import type { RoadView, RunView } from '#shared/hero-run/types'
import ArtPicture from '../../../art/ArtPicture.vue'
import { useGame } from '../../../play/store'
import { nth } from '../../../ui/input/actions'
import { RUN_ACTIONS } from '../actions'
import EffectLine from '../effects/EffectLine.vue'
import PlaceGround from '../pieces/PlaceGround.vue'
import VillainName from '../pieces/VillainName.vue'
import { heroPortrait, villainPortrait } from '../portraits'
import { useRound } from '../round/hand/context'
import KeptDice from './KeptDice.vue'
import PathCard from './PathCard.vue'

const props = defineProps<{ board: RunView; road: RoadView }>()

/** From the hero, round by both cards, and on to the boss. */
const TRAIL =
  'M-60 62H6C20 62 10 25 26 25H62C80 25 68 55 86 55M6 62C18 62 12 77 26 77H62C78 77 70 55 86 55'

const game = useGame()
const { play } = useRound()
const act = computed(() => props.road.acts[props.road.act]!)
const heading = useTemplateRef('heading')
onMounted(() => game.replaying || heading.value!.focus())
</script>

<template>
  <section class="fork" aria-labelledby="fork-title">
    <PlaceGround :place="act.id" />
    <div class="map">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path v-for="layer in ['verge', 'earth', 'steps']" :key="layer" :class="layer" :d="TRAIL" />
      </svg>
      <div class="start">
        <div class="sign card">
          <h2 id="fork-title" ref="heading" tabindex="-1">
            <small class="caption">Act {{ road.act + 1 }}</small> {{ act.name }}
          </h2>
          <p>{{ act.line }}</p>
        </div>
        <ArtPicture :name="heroPortrait(board.seats[board.seat]!.hero.id)" />
        <KeptDice class="kept" :dice="board.tray" />
      </div>
      <div class="paths" role="group" aria-label="Paths" data-part="paths">
        <PathCard
          v-for="(villain, path) in board.paths"
          :key="path"
          :villain
          :action="nth(RUN_ACTIONS.path, path)"
          @click="play({ path })"
        />
      </div>
      <div v-if="act.boss" class="boss" data-part="boss">
        <ArtPicture :name="villainPortrait(act.boss.id)" />
        <div class="plaque">
          <p class="caption">Boss, in round {{ act.stops.at(-1)!.round }}</p>
          <h3><VillainName :villain="act.boss" /></h3>
          <EffectLine v-for="trait in act.boss.traits" :key="trait.id" kind="trait" :card="trait" />
        </div>
      </div>
    </div>
  </section>
</template>

<style scoped>
.fork {
  position: relative;
  overflow: clip;
  border-block: var(--outline);
  background: var(--ink);
}

.map {
  position: relative;
  display: grid;
  grid-template: 100% / 11rem minmax(0, 31rem) 17rem;
  justify-content: space-between;
  gap: 1.5rem;
  max-width: 72rem;
  height: 100%;
  margin: auto;
  padding: 0.8rem 1rem;
}

.map > div {
  position: relative;
}

.map > svg {
  position: absolute;
  inset: 0;
  overflow: visible;
  width: 100%;
  height: 100%;
  fill: none;
  stroke-linecap: round;
}

path {
  vector-effect: non-scaling-stroke;
}

.verge {
  stroke: var(--ink);
  stroke-width: 2.1rem;
}

.earth {
  stroke: #d8b678;
  stroke-width: 1.7rem;
}

.steps {
  stroke: #8a6630;
  stroke-dasharray: 0.5rem 0.9rem;
  stroke-width: 0.25rem;
}

.sign {
  padding: var(--space-2);
  border-radius: var(--radius);
  font-size: 0.8rem;
  line-height: 1.15;
  text-align: center;
  rotate: -2deg;
}

h2 {
  margin-bottom: 0.2rem;
  font-size: 1.3rem;
}

.sign small {
  display: block;
  font-family: var(--plain);
  font-size: 0.8rem;
}

.start picture {
  position: absolute;
  top: 62%;
  width: 8rem;
  border: 0.2rem solid var(--ink);
  border-radius: 50%;
  background: var(--seat);
  box-shadow: 0 0 0 0.2rem var(--cream);
  translate: 0 -50%;
}

.kept {
  position: absolute;
  bottom: 0;
}

.paths {
  display: grid;
  grid-auto-rows: minmax(0, 11.5rem);
  align-content: space-around;
  gap: var(--space-3);
}

.boss {
  display: flex;
  flex-direction: column;
  justify-content: center;
}

.boss > picture {
  min-height: 0;
  margin-bottom: -0.3rem;
  filter: drop-shadow(0 0 1.2rem #ff6a4a90);
}

.plaque {
  --token: 2rem;

  position: relative;
  display: grid;
  gap: 0.35rem;
  padding: var(--space-2) var(--space-3) var(--space-3);
  border: 0.12rem solid var(--brass);
  border-radius: var(--radius);
  background: #1d1426;
  color: var(--cream);
  color-scheme: dark;
  font-size: 0.85rem;
}

.plaque .caption {
  font-size: 0.75rem;
}

h3 {
  margin-top: -0.3rem;
  font-size: 1.35rem;
}
</style>

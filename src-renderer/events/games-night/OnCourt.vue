<script setup lang="ts">
import { computed } from 'vue'
import { inPairOrder } from '#shared/words'
import ArtPicture from '../../art/ArtPicture.vue'
import { useRoster } from '../../faces/looks'
import { stakeText } from '../../games/tennis/night/words'
import PlayerFigure from '../../games/tennis/court/PlayerFigure.vue'
import { useAnswer } from '../../services/bridge'
import AppButton from '../../ui/AppButton.vue'
import FitName from '../../ui/FitName.vue'
import { EVENT_ACTIONS } from '../actions'
import ScoreText from '../results/ScoreText.vue'
import { useNight } from './context'
import NightSky from './NightSky.vue'
import SwapMenu from './SwapMenu.vue'

defineEmits<{ arrive: [] }>()

const { view, night, fixtures, person, nameOf, play, chosen } = useNight()
const { lookOf } = useRoster()
const match = computed(() => night.value.matches[0])
const fixture = computed(() => match.value && fixtures.value.get(match.value.fixture))
const { answer: courtside } = useAnswer('courtside', () => ({ event: view.value.id }))
</script>

<template>
  <section class="on-court card" :class="{ final: match?.final }" aria-labelledby="on-court">
    <div class="scene">
      <NightSky />
      <svg class="court" viewBox="0 0 400 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M-5 1H405V105H-5z" class="lawn" stroke="#1c2420" />
        <path d="M42 12H358L392 92H8z" class="grass" />
        <path d="M38 21H362M14 78H386M118 21 102 78M282 21 298 78M111 46H289" />
      </svg>
      <span class="net" />
      <ArtPicture v-if="match?.final" class="trophy" name="trophy" />
      <template v-if="match">
        <ul v-for="(side, index) in match.sides" :key="index" :aria-label="`Side ${index + 1}`">
          <li v-for="(entrant, place) in inPairOrder(side, nameOf)" :key="place">
            <PlayerFigure
              v-if="lookOf(person(entrant))"
              :key="entrant"
              class="figure"
              :seat="index"
              :look="lookOf(person(entrant))!"
              :damage="0"
            />
            <SwapMenu :match :entrant />
          </li>
        </ul>
      </template>
    </div>
    <div v-if="courtside?.stakes.some(Boolean)" class="stakes">
      <p v-for="(stake, side) in courtside.stakes" :key="side">
        <FitName v-if="stake" :name="stakeText(courtside, stake)" />
      </p>
    </div>
    <footer v-if="match && fixture">
      <div>
        <h2 id="on-court">{{ match.final ? 'The final' : 'On court' }}</h2>
        <p class="soft">
          {{ match.final ? 'For the title' : match.name }} ·
          <ScoreText :text="match.begun ? `Under way: ${fixture.underWay}` : fixture.length" />
        </p>
      </div>
      <AppButton
        icon="pencil"
        :action="EVENT_ACTIONS.result"
        tone="quiet"
        @click="chosen = match.fixture"
        >Result</AppButton
      >
      <AppButton
        tone="primary"
        icon="play"
        :action="EVENT_ACTIONS.play"
        large
        data-next
        @click="play(match.fixture)"
        >{{ match.begun ? 'Continue' : 'Play' }}</AppButton
      >
    </footer>
    <footer v-else>
      <div>
        <h2 id="on-court">The court is empty</h2>
        <p class="soft">A match is drawn as soon as two people are here.</p>
      </div>
      <AppButton tone="primary" icon="plus" data-next @click="$emit('arrive')"
        >Add someone</AppButton
      >
    </footer>
  </section>
</template>

<style scoped>
.on-court {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

.scene {
  position: relative;
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 1fr 1fr;
  column-gap: 3cqw;
  overflow: hidden;
  border-bottom: var(--outline);
  border-radius: 0.95rem 0.95rem 0 0;
  container-type: size;
}

.court {
  position: absolute;
  bottom: 0;
  width: 100%;
  height: 52%;
  fill: none;
  stroke: var(--cream);
  stroke-width: 0.15rem;
}

.lawn {
  fill: #2b7d52;
}

.grass {
  fill: #3f9a62;
}

.final {
  background: #ffe58a;
}

.final .lawn {
  fill: #22307a;
}

.final .grass {
  fill: #3558b8;
}

.trophy {
  position: absolute;
  bottom: 58%;
  left: 50%;
  height: 28%;
  translate: -50%;
}

.stakes {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: center;
  gap: var(--space-3);
  padding: var(--space-1) var(--space-3);
  background: var(--ink);
  color: var(--cream);
  font-size: 1.25rem;
  font-weight: 800;
  line-height: 1.1;
  text-align: center;
}

.court path {
  vector-effect: non-scaling-stroke;
}

.net {
  position: absolute;
  bottom: 3%;
  left: calc(50% - 0.3rem);
  width: 0.6rem;
  height: 54%;
  border: var(--outline);
  border-radius: 0.3rem;
  background: repeating-linear-gradient(#fff 0 0.45rem, #c3ced6 0 0.6rem);
}

ul {
  display: flex;
  align-items: end;
  padding: 0 1cqw 8cqh;
}

li {
  --plate: var(--cream);
  --plate-edge: var(--outline);

  position: relative;
  display: grid;
  flex: 1;
  grid-template-columns: 100%;
  justify-items: center;
  gap: 1cqh;
  padding-inline: 0.4cqw;
  font-size: min(1.7rem, 10cqh, 4cqw);
}

/* Four plates share the court's width, so the sign for a swap sits on the corner. */
li:not(:only-child) :deep(.swap > *) {
  position: relative;
  padding-inline: 0.2em;
}

li:not(:only-child) :deep(.swap svg) {
  position: absolute;
  top: -0.9em;
  right: -0.3em;
  box-sizing: content-box;
  padding: 0.1em;
  border: 0.1rem solid;
  border-radius: 50%;
  background: var(--cream);
  opacity: 1;
}

.figure {
  font-size: min(8.6cqh, 3.7cqw);
  animation: rise calc(0.4s * var(--pace));
}

li:only-child {
  font-size: min(1.7rem, 10cqh);
}

li:only-child .figure {
  font-size: min(8.6cqh, 5.5cqw);
}

footer {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding: var(--space-2) var(--space-4) var(--space-3);
}

footer > div {
  flex: 1;
}

footer p {
  font-size: 1.05rem;
}

h2 {
  font-size: var(--size-xl);
}
</style>

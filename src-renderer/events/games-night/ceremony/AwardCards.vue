<script setup lang="ts">
import { computed } from 'vue'
import { inPairOrder, pairName } from '#shared/words'
import ArtPicture from '../../../art/ArtPicture.vue'
import { useAnswer } from '../../../services/bridge'
import PlayerFace from '../../../faces/PlayerFace.vue'
import EmptyState from '../../../ui/EmptyState.vue'
import FitName from '../../../ui/FitName.vue'
import { useSharedTable } from '../../../ui/sheets'
import ScoreText from '../../results/ScoreText.vue'
import { wordsFor } from './awards'
import { useNight } from '../context'

const ROWS = 4

const { view, person, nameOf } = useNight()
const { answer } = useAnswer('awards', () => ({ event: view.value.id }))
const awards = computed(() =>
  answer.value?.map(wordsFor).map((one) => ({ ...one, names: pairName(one.entrants.map(nameOf)) })),
)
useSharedTable(() => ({
  title: 'Awards',
  rows: awards.value ?? [],
  columns: [
    { key: 'title', name: 'Award', value: ({ title }) => title },
    { key: 'names', name: 'Won by', value: ({ names }) => names },
    { key: 'text', name: 'For', value: ({ text }) => text },
  ],
}))

const rows = computed(() => Math.max(ROWS, Math.ceil((awards.value?.length ?? 0) / 2)))
</script>

<template>
  <section class="awards" aria-label="Awards">
    <ul v-if="awards?.length" :style="{ '--rows-of-two': rows }">
      <li
        v-for="({ id, title, art, entrants, text }, turn) in awards"
        :key="turn"
        class="card"
        :style="{ '--turn': turn }"
      >
        <div class="faces" :class="{ pair: entrants.length > 1 }">
          <PlayerFace
            v-for="entrant in entrants"
            :key="entrant"
            :who="person(entrant)"
            :mood="
              id === 'unluckiest' || id === 'ones' ? 'glum' : id === 'smasher' ? 'hurt' : 'cheering'
            "
          />
          <ArtPicture :name="art" />
        </div>
        <div class="words">
          <h3 class="caption">{{ title }}</h3>
          <FitName class="display" :name="inPairOrder(entrants, nameOf).map(nameOf)" />
          <p><ScoreText :text /></p>
        </div>
      </li>
    </ul>
    <div v-else-if="awards" class="panel">
      <EmptyState icon="star" text="No award was earned. They come from matches played here." />
    </div>
  </section>
</template>

<style scoped>
.awards {
  container-type: size;
}

ul {
  --row: calc(100cqh / var(--rows-of-two));

  display: grid;
  grid-template: repeat(var(--rows-of-two), minmax(0, 1fr)) / 1fr 1fr;
  gap: calc(var(--row) / 10) var(--space-3);
  height: 100%;
}

li {
  --tile: min(5rem, var(--row) * 0.62);

  display: flex;
  align-items: center;
  gap: calc(var(--tile) / 4);
  padding: 0 var(--space-2) 0 var(--space-3);
  font-size: min(1rem, var(--row) / 5.8);
  animation: pop calc(0.4s * var(--pace)) calc((1.4s + var(--turn) * 0.3s) * var(--pace)) backwards;
}

.faces {
  --face: var(--tile);

  position: relative;
  display: flex;
  flex: none;
  width: var(--tile);
  height: var(--tile);
}

.pair {
  --face: calc(var(--tile) * 0.64);
}

.pair > :first-child {
  margin: auto calc(var(--tile) * -0.22) 0 calc(var(--tile) * -0.03);
}

picture {
  position: absolute;
  right: -14%;
  bottom: -14%;
  width: 48%;
  padding: 4%;
  border: 0.1rem solid var(--ink);
  border-radius: 50%;
  background: #f7e3a1;
}

.words {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  line-height: 1.15;
  text-wrap: balance;
}

h3 {
  font: 900 0.85em / 1.15 var(--plain);
  letter-spacing: 0.02em;
}

.pair + .words .fit-name {
  font-size: 1.15em;
}

.fit-name {
  font-size: 1.55em;
  line-height: 1.25;
  white-space: nowrap;
}
</style>

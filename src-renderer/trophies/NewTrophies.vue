<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { GameView } from '#shared/games'
import { list } from '#shared/words'
import { useNotices } from '../ui/notices'
import PlayerFace from '../faces/PlayerFace.vue'
import { newTrophiesIn, type NewTrophy } from './news'
import TrophyMedal from './TrophyMedal.vue'

/** The band on an end card that announces what the game has earned. */
const props = defineProps<{ view: GameView }>()

/** With more than this, there is room for their names alone, and one is told when it is pressed. */
const MOST_TOLD = 3

const trophies = computed(() => newTrophiesIn(props.view))
const opened = ref<number | null>(null)
const isTold = (index: number) => trophies.value.length <= MOST_TOLD || opened.value === index
const namesOf = ({ winners }: NewTrophy) => list(winners.map(({ name }) => name))

// Naming a guest can add to them while the card is up.
watch(
  () => trophies.value.map((trophy) => `${trophy.name} for ${namesOf(trophy)}.`).join(' '),
  (news) => news && useNotices().announce(`Newly earned: ${news}`),
  { immediate: true },
)
</script>

<template>
  <ul
    v-if="trophies.length > 0"
    aria-label="New trophies"
    :class="{ many: trophies.length > MOST_TOLD }"
  >
    <li v-for="(trophy, index) in trophies" :key="index" :style="{ '--turn': index }">
      <TrophyMedal :id="trophy.id" />
      <div>
        <p class="head">
          <button
            v-if="trophies.length > MOST_TOLD"
            class="display name"
            :aria-expanded="opened === index"
            @click="opened = opened === index ? null : index"
          >
            {{ trophy.name }}
          </button>
          <b v-else class="display name">{{ trophy.name }}</b>
          <PlayerFace v-for="(who, at) in trophy.winners" :key="at" :who mood="cheering" />
          <span class="unseen">for {{ namesOf(trophy) }}</span>
        </p>
        <p :class="isTold(index) ? 'told' : 'unseen'"><b class="new">New</b> {{ trophy.told }}</p>
      </div>
    </li>
  </ul>
</template>

<style scoped>
ul {
  --medal: 3.5rem;
  --face: 1.45rem;

  display: flex;
  flex: none;
  justify-content: center;
  gap: var(--space-1) var(--space-5);
  padding: var(--space-1) var(--space-3);
  border: var(--outline);
  border-radius: var(--radius-l);
  background: var(--felt);
  color: var(--cream);
}

.many {
  --medal: 1.9rem;

  flex-wrap: wrap;
  align-items: center;
  column-gap: var(--space-4);
}

.many::before {
  content: 'New';
}

li {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  animation: pop calc(0.4s * var(--pace)) calc((0.4s + 0.25s * var(--turn)) * var(--pace)) backwards;
}

.head {
  display: flex;
  align-items: center;
  gap: var(--space-1);
}

.name {
  max-width: 20rem;
  margin-right: var(--space-1);
  color: var(--ball);
  font-size: 1.3rem;
  line-height: 1.25;
}

.many .name {
  text-decoration: underline dotted;
  font-size: 1rem;
}

.told {
  font-size: 0.9rem;
  line-height: 1.15;
}

.many::before,
.new {
  color: var(--brass);
  font-size: 0.75rem;
  font-weight: 900;
  letter-spacing: 0.07em;
  text-transform: uppercase;
}
</style>

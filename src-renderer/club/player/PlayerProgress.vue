<script setup lang="ts">
import { computed } from 'vue'
import type { Profile, TourProgress } from '#shared/club'
import PlayerFace from '../../faces/PlayerFace.vue'
import { useHeroes } from '../../games/hero-run/heroes'
import HeroLabel from '../../games/hero-run/HeroLabel.vue'

/** How far a player has come on the Tour and in Adventure, if they have tried them. */
const props = defineProps<{ profile: Profile }>()

const { heroName } = useHeroes()
const ranks = computed(() => props.profile.ranks?.toSorted((a, b) => b.rank - a.rank))
const partnerIn = ({ who }: TourProgress) =>
  who.find(({ playerId }) => playerId !== props.profile.id)?.name
</script>

<template>
  <div v-if="profile.tours.length > 0 || ranks" class="progress">
    <section v-if="profile.tours.length > 0" class="panel">
      <h2 class="caption">The Tour</h2>
      <div v-for="(tour, index) in profile.tours" :key="index" class="tour">
        <PlayerFace :who="tour.rival" :mood="tour.rival.beaten ? 'glum' : 'calm'" />
        <p>
          <b class="display">{{ tour.beaten }} of {{ tour.rivals }} rivals beaten</b>
          <span class="soft">
            <template v-if="partnerIn(tour)">With {{ partnerIn(tour) }}. </template>
            {{ tour.rival.beaten ? 'The Grand Tour is won' : `Next: ${tour.rival.name}` }}
          </span>
        </p>
      </div>
    </section>
    <section v-if="ranks" class="panel">
      <h2 class="caption">Adventure</h2>
      <b class="display">{{ ranks[0] ? `Won rank ${ranks[0].rank}` : 'Rank 1 is still to win' }}</b>
      <ul class="row">
        <li v-for="{ id, rank } in ranks" :key="id">
          <HeroLabel :id>Rank {{ rank }} with {{ heroName(id) }}</HeroLabel>
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.progress {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-4);
}

section {
  display: grid;
  flex: 1 1 20rem;
  align-content: start;
  gap: var(--space-2);
}

h2 {
  font-family: var(--plain);
}

.display {
  display: block;
  font-size: calc(1.15 * var(--size-l));
}

.tour {
  --face: 3.4rem;

  display: flex;
  align-items: center;
  gap: var(--space-3);
}
</style>

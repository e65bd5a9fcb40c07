<script setup lang="ts">
import { computed } from 'vue'
import { RATED_MODES, type Profile } from '#shared/club'
import { MODE_NAMES } from '#shared/games'
import { date } from '../../ui/format'
import LineChart from '../../ui/LineChart.vue'

const props = defineProps<{ profile: Profile }>()

const ratings = computed(() =>
  RATED_MODES.map((mode) => ({
    name: MODE_NAMES[mode],
    history: props.profile.ratings[mode],
  })).filter(({ history }) => history.length > 0),
)
</script>

<template>
  <section v-if="ratings.length > 0" class="panel stack">
    <h2>Rating</h2>
    <div v-for="{ name, history } in ratings" :key="name" class="rating">
      <p>
        <span class="caption">{{ name }}</span>
        <b class="display">{{ Math.round(history.at(-1)!.rating) }}</b>
      </p>
      <LineChart
        :label="`${name} rating, match by match`"
        :series="[{ name, points: history.map(({ rating }, match) => [match, rating]) }]"
        :x-text="(match) => date(history[match]!.at)"
        :y-text="String"
      />
    </div>
  </section>
</template>

<style scoped>
.rating {
  --chart-height: 7rem;

  display: grid;
  grid-template-columns: 5.5rem 1fr;
}

b {
  display: block;
  font-size: var(--size-xl);
}
</style>

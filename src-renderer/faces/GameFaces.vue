<script setup lang="ts">
import { computed } from 'vue'
import type { GameInfo } from '#shared/games'
import { inPairOrder } from '#shared/words'
import { moodAfter } from './moods'
import PlayerFace from './PlayerFace.vue'

/** Everyone in a game, in the order of its headline: winners first, and partners together. */
const props = defineProps<{ game: GameInfo }>()

const seats = computed(() => {
  const { mode, seats } = props.game
  const pairOn = (side: number) => inPairOrder([seats[side]!, seats[side + 2]!], ({ name }) => name)
  const bySide = mode === 'doubles' ? [0, 1].flatMap(pairOn) : seats
  return bySide.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0))
})
</script>

<template>
  <span class="game-faces">
    <PlayerFace v-for="(who, index) in seats" :key="index" :who :mood="moodAfter(game, who)" />
  </span>
</template>

<style scoped>
.game-faces {
  display: inline-flex;
  flex: none;
  gap: 0.25rem;
  vertical-align: middle;
}
</style>

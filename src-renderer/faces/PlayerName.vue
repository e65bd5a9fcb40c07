<script setup lang="ts">
import { computed } from 'vue'
import { inPairOrder } from '#shared/words'
import FitName from '../ui/FitName.vue'
import type { Someone } from './looks'
import type { Mood } from './moods'
import PlayerFace from './PlayerFace.vue'

type Named = Someone & { readonly name: string }

/** A name with its face, or a pair's names with theirs. The slot replaces the text. */
const props = defineProps<{ who: Named | readonly Named[]; mood?: Mood }>()

const people = computed(() => inPairOrder([props.who].flat(), ({ name }) => name))
</script>

<template>
  <span class="player-name">
    <span class="faces">
      <PlayerFace v-for="(person, index) in people" :key="index" :who="person" :mood />
    </span>
    <FitName class="text" :name="people.map(({ name }) => name)"><slot /></FitName>
  </span>
</template>

<style scoped>
.player-name {
  display: inline-flex;
  align-items: center;
  gap: 0.45em;
  min-width: 0;
  max-width: 100%;
  vertical-align: middle;
}

.faces {
  display: flex;
  flex: none;
  gap: 0.2em;
}
</style>

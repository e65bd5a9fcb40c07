<script setup lang="ts">
import { computed } from 'vue'
import type { Someone } from './looks'
import type { Mood } from './moods'
import PlayerFace from './PlayerFace.vue'

type Named = Someone & { readonly name: string }

/** A name with its face, or a pair's names with theirs. The slot replaces the text. */
const props = defineProps<{ who: Named | readonly Named[]; mood?: Mood }>()

const people = computed(() => [props.who].flat())
</script>

<template>
  <span class="player-name">
    <span class="faces">
      <PlayerFace v-for="(person, index) in people" :key="index" :who="person" :mood />
    </span>
    <span class="text">
      <slot>{{ people.map(({ name }) => name).join(' & ') }}</slot>
    </span>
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

.text {
  position: relative;
  overflow: hidden;
  min-width: 0;
  text-overflow: ellipsis;
}

.text:has(:focus-visible) {
  overflow: visible;
}
</style>

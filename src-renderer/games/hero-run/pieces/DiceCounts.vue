<script setup lang="ts">
import { DIE_COLOURS, type ByColour } from '#shared/hero-run/types'
import ColourMark from './ColourMark.vue'

/** How many dice of each colour a hero rolls. */
defineProps<{ dice: ByColour }>()
</script>

<template>
  <p class="counts">
    <span class="caption">Rolls</span>
    <b v-for="colour in DIE_COLOURS" :key="colour"><ColourMark :colour />{{ dice[colour] }}</b>
  </p>
</template>

<style scoped>
.counts {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.55em;
  font-size: 1.15rem;
}

.caption {
  font-size: 0.75rem;
}

.mark {
  margin-right: 0.12em;
}
</style>

<script setup lang="ts">
import type { Die } from '#shared/hero-run/types'
import PipDie from '../pieces/PipDie.vue'

/** The dice that a hero carries into the next fight. */
defineProps<{ dice: readonly Die[] }>()
</script>

<template>
  <p v-if="dice.length > 0" class="kept">
    <span class="caption">Kept</span>
    <PipDie v-for="die in dice" :key="die.id" :face="die" />
  </p>
</template>

<style scoped>
.kept {
  --die: 1.3rem;

  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.12rem;
  padding: 0.25rem 0.4rem;
  border-radius: var(--radius);
  background: var(--ink);
  color-scheme: dark;
}

.caption {
  margin-right: 0.2rem;
  font-size: 0.75rem;
}
</style>

<script setup lang="ts">
import type { Grade } from '#shared/hero-run/types'

/** A plain villain has none. */
defineProps<{ grade: Grade }>()
</script>

<template>
  <b v-if="grade !== 'plain'" class="grade" :class="grade">{{ grade }}</b>
</template>

<style scoped>
.grade {
  padding: 0 0.6em;
  border: 0.1rem solid var(--ink);
  border-radius: 0.4em;
  background: #b3261e;
  color: #fff;
  font: 900 0.72rem / 1.45 var(--plain);
  letter-spacing: 0.08em;
  text-transform: uppercase;
  white-space: nowrap;
}

.boss {
  background: #4b2a86;
}
</style>

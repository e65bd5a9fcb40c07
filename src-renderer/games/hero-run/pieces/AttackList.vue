<script setup lang="ts">
import type { RectangleView } from '#shared/hero-run/types'
import AttackBox from './AttackBox.vue'

/** A round's rectangles, to look at. */
defineProps<{ rectangles: readonly RectangleView[] }>()
</script>

<template>
  <div class="list"><AttackBox v-for="(rectangle, on) in rectangles" :key="on" :rectangle /></div>
</template>

<style scoped>
.list {
  --die: 1.9rem;

  display: flex;
  flex-wrap: wrap;
  gap: 1.7rem var(--space-2);
  padding-block: var(--space-3);
}
</style>

<script setup lang="ts">
import AppIcon from './AppIcon.vue'
import type { IconName } from './icons'

/** Says what will appear in an empty list. The slot offers the way to get it. */
defineProps<{ icon: IconName; text: string }>()
</script>

<template>
  <div class="empty">
    <span class="medal"><AppIcon :name="icon" /></span>
    <p>{{ text }}</p>
    <div v-if="$slots.default" class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  justify-items: center;
  gap: var(--space-3);
  padding: var(--space-4);
  text-align: center;
}

p {
  max-width: 30rem;
  color: var(--text-soft);
}

.medal {
  display: grid;
  place-content: center;
  width: 3.4rem;
  height: 3.4rem;
  border: var(--outline);
  border-radius: 50%;
  background: var(--brass);
  color: var(--ink);
  font-size: 1.6rem;
}
</style>

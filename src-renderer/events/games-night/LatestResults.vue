<script setup lang="ts">
import { computed } from 'vue'
import { useNight } from './context'

/** It takes whatever height is left, and shows as many as fit. */
const MOST = 12

const { view } = useNight()
const latest = computed(() => view.value.results.filter(({ voided }) => !voided).slice(0, MOST))
</script>

<template>
  <div v-if="latest.length > 0" class="latest">
    <h2 class="caption">Latest</h2>
    <ol>
      <li v-for="{ id, text } in latest" :key="id">{{ text }}</li>
    </ol>
  </div>
</template>

<style scoped>
.latest {
  flex: 1;
  overflow: hidden;
  min-height: 0;
  margin-top: var(--space-3);
  container-type: size;
}

h2 {
  height: 1.2rem;
  font-family: var(--plain);
}

ol {
  overflow: hidden;
  max-height: round(down, 100cqh - 1.2rem, 1.7rem);
}

li {
  font-size: 1.1rem;
  line-height: 1.7rem;
}

li + li {
  color: var(--text-soft);
}

@container (max-height: 2.9rem) {
  h2 {
    display: none;
  }
}
</style>

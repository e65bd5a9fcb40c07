<script setup lang="ts">
import { computed } from 'vue'
import { useNight } from './context'

/** It takes whatever height is left, and shows as many as fit. */
const MOST = 12

const { view } = useNight()
const latest = computed(() => view.value.results.filter(({ voided }) => !voided).slice(0, MOST))
</script>

<template>
  <ol v-if="latest.length > 0" aria-label="Latest">
    <li v-for="({ id, text }, index) in latest" :key="id">
      <span v-if="index === 0" class="caption" aria-hidden="true">Latest</span>
      {{ text }}
    </li>
  </ol>
</template>

<style scoped>
/* A result that does not fit whole goes to a further column, which is out of sight. */
ol {
  display: flex;
  flex: 1;
  flex-flow: column wrap;
  overflow: clip;
  min-height: 0;
  margin-top: var(--space-3);
  container-type: size;
}

/* A column keeps its first item whether it fits or not. */
ol::before {
  width: 100%;
  content: '';
}

.caption {
  margin-right: var(--space-1);
}

li {
  width: 100%;
  font-size: 1.1rem;
  line-height: 1.7rem;
}

li + li {
  color: var(--text-soft);
}
</style>

<script setup lang="ts">
import { useRoute } from 'vue-router'

defineProps<{ label: string; tabs: readonly { to: string; name: string }[] }>()

const route = useRoute()
</script>

<template>
  <nav :aria-label="label">
    <RouterLink
      v-for="{ to, name } in tabs"
      :key="to"
      :to
      :aria-current="route.path === to ? 'page' : 'false'"
      >{{ name }}</RouterLink
    >
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}

a {
  padding: var(--space-2) var(--space-3);
  border-bottom: 0.22rem solid var(--line);
  color: var(--text-soft);
  font-weight: 800;
  text-decoration: none;
}

a:hover,
a[aria-current='page'] {
  color: var(--text);
}

a[aria-current='page'] {
  border-color: var(--trim);
  font-weight: 1000;
}
</style>

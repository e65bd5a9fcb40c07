<script setup lang="ts">
defineProps<{ tone?: 'brass' | 'good' | 'bad' }>()
</script>

<template>
  <span class="badge" :class="tone"><slot /></span>
</template>

<style scoped>
.badge {
  display: inline-block;
  padding: 0 0.55em;
  border: 0.08rem solid;
  border-radius: 1em;
  color: var(--text-soft);
  font: 800 var(--size-xs) / 1.5 var(--plain);
}

.brass {
  color: var(--trim);
}

.good {
  color: var(--good);
}

.bad {
  color: var(--bad);
}
</style>

<script setup lang="ts">
defineProps<{ rank: number; plain?: boolean }>()
</script>

<template>
  <span class="rank display" :class="{ [`rank-${rank}`]: !plain }">{{ rank }}</span>
</template>

<style scoped>
.rank {
  display: inline-grid;
  flex: none;
  place-content: center;
  min-width: 1.8rem;
  height: 1.8rem;
  border-radius: 1rem;
}

.rank-1,
.rank-2,
.rank-3 {
  border: 0.12rem solid var(--ink);
  background: #f2c94c;
  color: var(--ink);
}

.rank-2 {
  background: #d5dcdc;
}

.rank-3 {
  background: #e0a06c;
}
</style>

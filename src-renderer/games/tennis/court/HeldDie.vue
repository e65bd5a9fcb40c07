<script setup lang="ts">
/** A die at rest, with its number as large as it will go. With no value, the place of one spent. */
defineProps<{ value: number | null; paint: string }>()
</script>

<template>
  <svg viewBox="0 0 100 100" aria-hidden="true">
    <path v-if="value === null" d="M50 3l41 23v48L50 97 9 74V26z" class="empty" />
    <template v-else>
      <path d="M50 3l41 23v48L50 97 9 74V26z" :style="{ fill: paint }" />
      <path d="M91 26v48L50 97 9 74l41 10z" fill="#1c242030" stroke="none" />
      <path d="M50 13l32 18v38L50 87 18 69V31z" class="face" :class="{ twenty: value === 20 }" />
      <text x="50" y="68" class="display">{{ value }}</text>
    </template>
  </svg>
</template>

<style scoped>
svg {
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 4.5;
}

.empty {
  fill: #1c242030;
  stroke: var(--cream);
  stroke-dasharray: 9 7;
}

.face {
  fill: var(--cream);
  stroke-width: 2;
}

.twenty {
  fill: #ffd84d;
}

text {
  fill: var(--ink);
  font-size: 51px;
  stroke: none;
  text-anchor: middle;
}
</style>

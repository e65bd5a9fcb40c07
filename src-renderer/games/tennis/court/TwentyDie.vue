<script setup lang="ts">
/** With no value, it is in the air. */
defineProps<{ value: number | null; paint: string }>()
</script>

<template>
  <svg
    viewBox="0 0 100 100"
    role="img"
    :aria-label="value === null ? 'The die is rolling' : `Rolled ${value}`"
  >
    <path d="M50 3l41 23v48L50 97 9 74V26z" :style="{ fill: paint }" />
    <path d="M91 26v48L50 97l33-26z" fill="#1c242045" stroke="none" />
    <path d="M17 71h66L50 97zM9 74l8-3 33 26z" fill="#1c242028" stroke="none" />
    <path d="M50 3 9 26l41-11z" fill="#ffffff70" stroke="none" />
    <path d="M50 15l33 56H17z" fill="#fbf3dc" stroke-width="2.5" />
    <path
      d="M50 3v12L9 26l8 45-8 3M50 15l41 11-8 45 8 3M17 71l33 26 33-26"
      fill="none"
      stroke-width="2.5"
    />
    <path d="M50 3l41 23v48L50 97 9 74V26z" fill="none" />
    <text v-if="value !== null" x="50" y="66" class="display">{{ value }}</text>
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 4;
  will-change: transform;
}

text {
  fill: var(--ink);
  font-size: 30px;
  stroke: none;
  text-anchor: middle;
}
</style>

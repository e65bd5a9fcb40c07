<script setup lang="ts">
import { ICONS, type IconName } from './icons'

defineProps<{ name: IconName; filled?: boolean }>()
</script>

<template>
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" :fill="filled ? 'currentColor' : 'none'">
    <path :d="ICONS[name]" />
  </svg>
</template>

<style scoped>
.icon {
  display: inline-block;
  flex: none;
  width: 1.15em;
  height: 1.15em;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2.6;
  vertical-align: -0.2em;
}
</style>

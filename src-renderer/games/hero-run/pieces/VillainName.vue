<script setup lang="ts">
import type { VillainCard } from '#shared/hero-run/types'
import ColourMark from './ColourMark.vue'

defineProps<{ villain: VillainCard }>()
</script>

<template>
  {{ villain.name }}
  <span class="leanings"
    ><span class="unseen">leans to </span
    ><ColourMark v-for="colour in villain.leanings" :key="colour" :colour
  /></span>
</template>

<style scoped>
.leanings {
  font-size: 0.72em;
  white-space: nowrap;
}
</style>

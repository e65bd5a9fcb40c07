<script setup lang="ts">
import type { GameInfo } from '#shared/games'
import AppBadge from '../ui/AppBadge.vue'
import { badgesOf } from './words'

defineProps<{ game: GameInfo }>()
</script>

<template>
  <span class="badges">
    <AppBadge
      v-for="(badge, index) in badgesOf(game)"
      :key="index"
      :tone="game.voided && index === 0 ? 'bad' : 'brass'"
      >{{ badge }}</AppBadge
    >
  </span>
</template>

<style scoped>
.badges {
  display: inline-flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}
</style>

<script setup lang="ts">
import type { GameInfo } from '#shared/games'
import HeroLabel from './HeroLabel.vue'

defineProps<{ game: GameInfo }>()
</script>

<template>
  <HeroLabel v-if="game.mode === 'run' && game.seats[0]!.hero" :id="game.seats[0]!.hero" />
</template>

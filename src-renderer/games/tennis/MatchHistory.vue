<script setup lang="ts">
import type { ViewOf } from '#shared/games'
import MatchReview from './MatchReview.vue'
import MatchStats from './MatchStats.vue'

defineProps<{ view: ViewOf<'tennis'> }>()
</script>

<template>
  <template v-if="view.over">
    <MatchReview :view />
    <section class="panel stack">
      <h2>Statistics</h2>
      <MatchStats :view />
    </section>
  </template>
</template>

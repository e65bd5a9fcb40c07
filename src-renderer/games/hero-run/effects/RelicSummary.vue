<script setup lang="ts">
import type { RelicCard } from '#shared/hero-run/effects'
import EffectToken from './EffectToken.vue'

/** The face of a relic's card. */
defineProps<{ relic: RelicCard }>()
</script>

<template>
  <EffectToken class="picture" kind="relic" :of="relic" />
  <b class="display">{{ relic.name }}{{ relic.grown ? ` (${relic.grown})` : '' }}</b>
  <span class="text">{{ relic.text }}</span>
</template>

<style scoped>
.picture {
  justify-self: center;
}

.display {
  font-size: 1.2em;
}

.text {
  font-size: 0.88em;
  font-weight: 700;
  line-height: 1.15;
}
</style>

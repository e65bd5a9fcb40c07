<script setup lang="ts">
import type { Contribution } from '#shared/hero-run/effects'
import { amountsOf } from './amounts'

/** What a trait or relic is doing. */
defineProps<{ effect: Contribution }>()
</script>

<template>
  <b class="amounts" :class="effect.kind"
    ><span v-for="amount in amountsOf(effect)" :key="amount">{{ amount }}</span></b
  >
</template>

<style scoped>
.amounts {
  display: grid;
  flex: none;
  padding: 0 0.4em;
  border: 0.08rem solid var(--ink);
  border-radius: 0.65em;
  background: var(--ball);
  color: var(--ink);
  line-height: 1.2;
  text-align: center;
  white-space: nowrap;
}

.trait {
  background: #ffb0a3;
}
</style>

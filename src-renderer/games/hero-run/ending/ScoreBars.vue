<script setup lang="ts">
import type { SeatView } from '#shared/hero-run/types'

defineProps<{ runner: SeatView }>()
</script>

<template>
  <div class="bars" role="img" aria-label="Points by fight">
    <i
      v-for="{ round, score } in runner.fights"
      :key="round"
      :class="{ best: round === runner.bestRound?.round }"
      :style="{ height: `${(100 * score) / (runner.bestRound?.score || 1)}%` }"
    />
  </div>
</template>

<style scoped>
.bars {
  display: flex;
  align-items: end;
  justify-content: center;
  gap: 1%;
}

i {
  flex: 0 1 2.2rem;
  min-height: 0.3rem;
  border: 0.1rem solid var(--ink);
  border-bottom: 0;
  border-radius: 0.35rem 0.35rem 0 0;
  background: var(--cream);
}

.best {
  background: var(--ball);
}
</style>

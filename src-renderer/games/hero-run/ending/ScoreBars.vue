<script setup lang="ts">
import { computed } from 'vue'
import type { SeatView } from '#shared/hero-run/types'

const props = defineProps<{ runner: SeatView }>()

const gains = computed(() => {
  const { chart, bestRound } = props.runner
  return chart.slice(1).map(({ round, score }, before) => ({
    round,
    share: Math.min(1, (score - chart[before]!.score) / (bestRound?.score || 1)),
  }))
})
</script>

<template>
  <div class="bars" role="img" aria-label="Points by round">
    <i
      v-for="{ round, share } in gains"
      :key="round"
      :class="{ best: round === runner.bestRound?.round }"
      :style="{ height: `${100 * share}%` }"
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

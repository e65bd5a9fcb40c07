<script setup lang="ts">
import { useTimestamp } from '@vueuse/core'
import { computed, watch } from 'vue'
import { count } from '#shared/words'
import { timeOfDay } from '../../ui/format'
import { useNight } from './context'

const MINUTE = 60_000

const { view, night, reload } = useNight()
const now = useTimestamp({ interval: 1000 })

const minutes = computed(() => {
  const { endsAt } = night.value
  if (endsAt === null) return Math.max(0, Math.floor((now.value - view.value.startedAt) / MINUTE))
  return Math.max(0, Math.ceil((endsAt - now.value) / MINUTE))
})
// Whether it is time to stop is for the main process to say.
watch(minutes, reload)

/** Unlike an estimate's, it is not rounded. */
const span = (all: number) =>
  all < 60 ? `${all} min` : `${Math.floor(all / 60)} h ${String(all % 60).padStart(2, '0')}`

const words = computed(() => {
  const { endsAt, lastMatches } = night.value
  if (lastMatches) return [count(lastMatches, 'match', 'matches'), 'to go']
  if (endsAt === null) return [span(minutes.value), 'so far']
  if (minutes.value === 0) return ['Time is up', `at ${timeOfDay(endsAt)}`]
  return [span(minutes.value), `left, until ${timeOfDay(endsAt)}`]
})

const left = computed(() => {
  const { endsAt } = night.value
  if (endsAt === null) return 1
  return Math.max(0, (endsAt - now.value) / (endsAt - view.value.startedAt))
})
</script>

<template>
  <p class="clock" role="timer">
    <span class="dial" :style="{ '--left': `${left.toFixed(3)}turn` }" />
    <span>
      <b class="display">{{ words[0] }}</b>{{ ' ' }}<span class="soft">{{ words[1] }}</span>
    </span>
  </p>
</template>

<style scoped>
.clock {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--space-2);
  margin-inline: var(--space-2);
}

.dial {
  width: 2.8rem;
  height: 2.8rem;
  border: var(--outline);
  border-radius: 50%;
  background: conic-gradient(var(--ball) var(--left), var(--felt) 0);
  box-shadow: 0 0 0 0.15rem var(--brass);
  scale: -1 1;
}

b {
  display: block;
  font-size: var(--size-xl);
  line-height: 1;
}
</style>

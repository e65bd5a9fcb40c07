<script setup lang="ts">
import { computed } from 'vue'
import { count } from '#shared/words'
import { duration } from '../../ui/format'
import AppButton from '../../ui/AppButton.vue'
import { NIGHT_ACTIONS } from './actions'
import { useNight } from './context'

defineEmits<{ stop: [] }>()

const { night, actAtOnce } = useNight()
const matches = computed(() => night.value.levelling.matches)

const advice = computed(() => {
  const { levelling, table } = night.value
  if (matches.value > 0) {
    const more = count(matches.value, 'more match', 'more matches')
    return `${more} would ${levelling.exact ? 'level the counts' : 'finish this round of turns'}.`
  }
  const counts = table.flatMap(({ presence, played }) => (presence === 'here' ? played : []))
  if (counts.length === 0) return 'Nobody is here to play.'
  const [least, most] = [Math.min(...counts), Math.max(...counts)]
  const played = count(most, 'match', 'matches')
  return least === most
    ? `Everyone here has played ${played}.`
    : `Those here have played ${least} to ${played}.`
})
</script>

<template>
  <section class="closing card" aria-labelledby="closing">
    <div role="status">
      <h2 id="closing">{{ night.lastMatches === 0 ? 'That was the last' : 'Closing time' }}</h2>
      <p>{{ advice }}</p>
    </div>
    <AppButton
      v-if="matches > 0"
      tone="primary"
      :action="NIGHT_ACTIONS.level"
      @click="actAtOnce('extendNight', { by: 'levelling' })"
      >Play {{ matches === 1 ? 'it' : 'those' }}</AppButton
    >
    <AppButton :action="NIGHT_ACTIONS.playOn" @click="actAtOnce('extendNight', { by: 'time' })"
      >Play on for {{ duration(night.moreMinutes) }}</AppButton
    >
    <AppButton
      :tone="matches > 0 ? undefined : 'primary'"
      :action="NIGHT_ACTIONS.finish"
      @click="$emit('stop')"
      >Stop</AppButton
    >
  </section>
</template>

<style scoped>
.closing {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
  background: #f2c94c;
  line-height: 1.15;
  animation: rise calc(0.3s * var(--pace));
}

.closing > div {
  display: flex;
  flex-basis: 100%;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: var(--space-3);
  font-weight: 800;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { TourResult } from '#shared/tennis/tour'
import PlayerFace from '../../../faces/PlayerFace.vue'
import RivalNotes from './RivalNotes.vue'

const props = defineProps<{ result: TourResult }>()

const UNCOUNTED = {
  assisted: 'The coach helped, so this win does not advance the Tour.',
  guest: 'Put a name to this win, and it opens the next rival.',
  imported: 'This match came from a file, so it does not advance the Tour.',
  voided: 'This match is void, so it does not advance the Tour.',
}

const outlook = computed(() => {
  const { uncounted, next } = props.result
  if (uncounted) return UNCOUNTED[uncounted]
  return next
    ? `Next, at ${next.court}: ${next.name}. ${next.gossip}`
    : 'Every rival is beaten. The Grand Tour is yours.'
})
</script>

<template>
  <div class="says">
    <PlayerFace :who="result.rival" :mood="result.won ? 'glum' : 'cheering'" />
    <div>
      <p class="line display">
        <span class="unseen">{{ result.rival.name }}: </span>“{{ result.line }}”
      </p>
      <p v-if="result.won" class="outlook">{{ outlook }}</p>
      <RivalNotes v-else-if="result.rival.notes" class="outlook" :notes="result.rival.notes" />
    </div>
    <PlayerFace v-if="result.won && !result.uncounted && result.next" :who="result.next" />
  </div>
</template>

<style scoped>
.says {
  --face: 3.6rem;

  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: var(--space-3);
  padding: var(--space-2);
  border-radius: var(--radius-l);
  background: var(--well);
}

.line {
  font-size: 1.3rem;
}

.outlook {
  font-size: 0.95rem;
  line-height: 1.15;
}
</style>

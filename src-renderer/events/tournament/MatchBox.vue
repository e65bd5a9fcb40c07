<script setup lang="ts">
import { computed } from 'vue'
import type { MatchStatus, MatchView, Slot } from '#shared/events/tournament'
import { scoreText } from '#shared/events/words'
import AppIcon from '../../ui/AppIcon.vue'
import { useEvent } from '../context'
import EntrantName from '../EntrantName.vue'
import ScoreText from '../results/ScoreText.vue'

const props = defineProps<{ match: MatchView }>()

const STATUSES: Record<MatchStatus, string> = {
  waiting: '',
  ready: 'Ready',
  playing: 'Under way',
  finished: 'Typed in',
  bye: '',
  unplayed: 'Not played',
  'not-needed': 'Not needed',
}

const { fixtures, chosen } = useEvent()
const open = computed(() => fixtures.value.has(props.match.id))
const status = computed(() => {
  const { result, status, round } = props.match
  if (round === 'reset' && status === 'waiting') return 'If needed'
  return (result && scoreText(result)) || STATUSES[status]
})
const won = (slot: Slot) => slot.type === 'entrant' && slot.entrant === props.match.winner
</script>

<template>
  <component
    :is="open ? 'button' : 'div'"
    class="match"
    :class="[match.status, { card: open || match.result, open }]"
    @click="open && (chosen = match.id)"
  >
    <span v-if="match.number !== null" class="top">
      <span>Match {{ match.number }}</span> <b><ScoreText :text="status" /></b>
    </span>
    <span v-for="(slot, side) in match.slots" :key="side" class="slot" :class="{ won: won(slot) }">
      <template v-if="slot.type === 'entrant'">
        <small><span class="unseen">Seed </span>{{ slot.seed }}</small>
        <EntrantName
          :id="slot.entrant"
          class="name"
          :mood="match.result ? (won(slot) ? 'cheering' : 'glum') : 'calm'"
        />
        <template v-if="won(slot) && match.result">
          <AppIcon name="check" /><span class="unseen">won</span>
        </template>
      </template>
      <i v-else>{{ slot.type === 'bye' ? 'Bye' : slot.label }}</i>
    </span>
  </component>
</template>

<style scoped>
.match {
  position: relative;
  display: grid;
  align-content: start;
  overflow: hidden;
  border-radius: var(--radius);
  font-size: calc(1.1 * var(--size-m));
  line-height: 1.2;
  text-align: left;
}

.match:not(.card) {
  border: 0.1rem dashed var(--edge);
  background: var(--well);
}

.match.card {
  border: var(--outline);
  background: var(--cream);
  color: var(--text);
}

.top,
.slot {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: 0.22rem var(--space-2);
}

.top {
  justify-content: space-between;
  padding-block: 0.12rem;
  background: var(--ground-deep);
  font-size: var(--size-s);
}

.top span {
  flex: none;
}

.open .top {
  background: var(--ball);
}

.match.open:hover {
  background: #fff;
}

.slot + .slot {
  border-top: 0.07rem solid var(--line);
}

.name {
  flex: auto;
}

.won,
.open .name {
  font-weight: 900;
}

small,
i,
.finished .slot:not(.won) {
  color: var(--text-soft);
}

i {
  font-size: var(--size-s);
  line-height: 1.7rem;
}

small {
  flex: none;
  font-size: var(--size-xs);
  min-width: 1.2em;
}
</style>

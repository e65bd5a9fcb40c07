<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '#shared/events/tournament'
import { scoreText } from '#shared/events/words'
import { useEvent } from '../context'
import EntrantName from '../EntrantName.vue'
import ScoreText from '../ScoreText.vue'

const props = defineProps<{ match: MatchView }>()

const { fixtures, chosen } = useEvent()
const open = computed(() => fixtures.value.has(props.match.id))

/** The winner first, as in the score. */
const pair = computed(() => {
  const { slots, winner } = props.match
  const entrants = slots.flatMap((slot) => (slot.type === 'entrant' ? slot.entrant : []))
  return entrants[1] === winner ? entrants.toReversed() : entrants
})
const between = computed(() => {
  const { result, status } = props.match
  if (result) return scoreText(result) || 'beat'
  return status === 'playing' ? 'playing' : status === 'unplayed' ? 'not played' : 'v'
})
</script>

<template>
  <component
    :is="open ? 'button' : 'div'"
    class="match"
    :class="[match.status, { open }]"
    @click="open && (chosen = match.id)"
  >
    <EntrantName :id="pair[0]!" class="first" :mood="match.result ? 'cheering' : 'calm'" />
    {{ ' ' }}<b class="between"><ScoreText :text="between" /></b>{{ ' ' }}
    <EntrantName :id="pair[1]!" class="second" :mood="match.result ? 'glum' : 'calm'" />
  </component>
</template>

<style scoped>
.match {
  display: grid;
  grid-template-columns: 1fr fit-content(30%) 1fr;
  align-items: center;
  gap: var(--space-2);
  width: 100%;
  padding: 0.3rem var(--space-2);
  border: 0.1rem solid transparent;
  border-radius: var(--radius);
  background: var(--well);
  font-size: calc(1.1 * var(--size-m));
  line-height: 1.15;
  text-align: left;
}

.open {
  border-color: var(--edge);
  background: none;
}

.open:hover {
  background: var(--well);
}

.playing {
  border-color: var(--trim);
}

.between {
  color: var(--trim);
  font-size: var(--size-m);
  overflow-wrap: normal;
  text-align: center;
}

.second {
  flex-direction: row-reverse;
  text-align: right;
}

.finished .first {
  font-weight: 900;
}

.finished .second {
  color: var(--text-soft);
}
</style>

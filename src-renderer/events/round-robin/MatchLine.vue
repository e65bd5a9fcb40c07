<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '#shared/events/tournament'
import { scoreText } from '#shared/events/words'
import { useEvent } from '../context'
import EntrantName from '../EntrantName.vue'
import ScoreText from '../results/ScoreText.vue'

const props = defineProps<{ match: MatchView }>()

/** In letters, what fits in half of a line. */
const HALF_LINE = 16

const { fixtures, chosen, widthOf } = useEvent()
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
const stacked = computed(() =>
  pair.value.some((id) => widthOf([id]) + between.value.length / 2 > HALF_LINE),
)
</script>

<template>
  <component
    :is="open ? 'button' : 'div'"
    class="match"
    :class="[match.status, { open, stacked }]"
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

.match:not(.stacked) .second {
  flex-direction: row-reverse;
  text-align: right;
}

.stacked {
  grid-template-columns: 1fr fit-content(30%);
  row-gap: var(--space-1);
}

.stacked .between {
  grid-row: span 2;
}

.finished .first {
  font-weight: 900;
}

.finished .second {
  color: var(--text-soft);
}
</style>

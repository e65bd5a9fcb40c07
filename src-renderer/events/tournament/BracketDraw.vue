<script setup lang="ts">
import { computed } from 'vue'
import type { RoundView, SectionView } from '#shared/events/tournament'
import MatchBox from './MatchBox.vue'
import SelectField from '../../ui/SelectField.vue'
import { useKept } from '../../ui/visits/visits'

const props = defineProps<{ section: SectionView }>()

/** How many rounds fit across the smallest window. A longer bracket can leave early ones out. */
const ACROSS = 4

/** It is shown from the round being played, until the player picks another. */
const picked = useKept<number | null>(`${props.section.name} from`, null)
const options = computed(() => props.section.rounds.map(({ name }, value) => ({ value, name })))
const first = computed({
  get() {
    const { rounds } = props.section
    const current = rounds.findIndex(({ matches }) =>
      matches.some(({ status }) => ['waiting', 'ready', 'playing'].includes(status)),
    )
    const latest = Math.max(0, rounds.length - ACROSS)
    return picked.value ?? (current === -1 ? latest : Math.min(current, latest))
  },
  set: (index) => (picked.value = index),
})
const rounds = computed(() => props.section.rounds.slice(first.value))

/** Lines from each match to the one that its winner goes to, on a unit square. */
function connectors(from: RoundView, to: RoundView) {
  const middle = (index: number, { matches }: RoundView) => (index + 0.5) / matches.length
  const lines = from.matches.flatMap(({ winnerTo, winner }, index) => {
    const target = to.matches.findIndex(({ id }) => id === winnerTo)
    if (target === -1) return []
    return { d: `M0 ${middle(index, from)}H.5V${middle(target, to)}H1`, won: winner !== null }
  })
  // Where two lines join, the one that a winner has taken is drawn on top.
  return lines.sort((a, b) => Number(a.won) - Number(b.won))
}
</script>

<template>
  <section class="panel stack">
    <div class="row spread">
      <h2>{{ section.name }}</h2>
      <SelectField
        v-if="section.rounds.length > ACROSS"
        v-model="first"
        label="Show from"
        inline
        :options
      />
    </div>
    <div
      class="bracket"
      :class="{ long: section.rounds.length > ACROSS }"
      role="group"
      :aria-label="section.name"
      tabindex="0"
    >
      <template v-for="(round, index) in rounds" :key="round.key">
        <h3 class="caption">{{ round.name }}</h3>
        <ol :aria-label="round.name">
          <li v-for="match in round.matches" :key="match.id"><MatchBox :match /></li>
        </ol>
        <div v-if="rounds[index + 1]" class="lines">
          <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
            <path
              v-for="{ d, won } in connectors(round, rounds[index + 1]!)"
              :key="d"
              :d
              :class="{ won }"
            />
          </svg>
        </div>
      </template>
    </div>
  </section>
</template>

<style scoped>
.bracket {
  display: grid;
  grid-auto-columns: minmax(13.5rem, 24rem) 2rem;
  grid-auto-flow: column;
  grid-template-rows: max-content max-content;
  overflow-x: auto;
  padding: 0 0.4rem var(--space-1);
  scroll-padding-top: 2rem;
}

/* It pans within the window, so that both scroll bars and the next section stay in reach. */
.long {
  max-height: 72vh;
}

h3 {
  position: sticky;
  z-index: 1;
  top: 0;
  padding: var(--space-1) 0;
  background: var(--panel);
  font-family: var(--plain);
}

ol {
  display: grid;
  grid-auto-rows: 1fr;
}

li {
  display: grid;
  align-items: center;
  padding: 0.3rem 0;
}

.lines {
  position: relative;
  grid-row: span 2;
  display: grid;
  grid-template-rows: subgrid;
}

svg {
  position: absolute;
  grid-row: 2 / 3;
  width: 100%;
  height: 100%;
}

path {
  fill: none;
  stroke: var(--edge);
  stroke-linejoin: round;
  stroke-width: 0.1rem;
  vector-effect: non-scaling-stroke;
}

.won {
  stroke: var(--trim);
  stroke-width: 0.22rem;
}
</style>

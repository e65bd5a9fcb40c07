<script setup lang="ts">
import { computed } from 'vue'
import type { Courtside } from '#shared/events/courtside'
import { list } from '#shared/words'
import PlayerFace from '../../../faces/PlayerFace.vue'
import { namesOf } from './words'

/** Who backed the winners, and who did not. */
const props = defineProps<{ night: Courtside }>()

/** With more backers than this, there is room only for their names. */
const FEW = 4

const few = computed(() => props.night.sitters.length <= FEW)
const verdicts = computed(() =>
  [true, false].flatMap((right) => {
    const backers = props.night.sitters.filter((sitter) => sitter.right === right)
    const names = backers.map(({ entrant, tips }) => {
      const calls = tips.right + tips.wrong
      const record = few.value && calls > 1 ? ` (${tips.right} of ${calls})` : ''
      return `${namesOf(props.night, [entrant])}${record}`
    })
    return backers.length > 0 ? { right, backers, names: list(names) } : []
  }),
)
</script>

<template>
  <ul v-if="verdicts.length > 0" class="verdicts" :class="{ few }" aria-label="Backers">
    <li v-for="{ right, backers, names } in verdicts" :key="`${right}`">
      <PlayerFace
        v-for="{ entrant } in few ? backers : []"
        :key="entrant"
        :who="night.people[entrant]"
        :mood="right ? 'cheering' : 'glum'"
      />
      <p>
        <b :class="right ? 'good' : 'bad'">{{ right ? 'Called it:' : 'Got it wrong:' }}</b>
        {{ names }}
      </p>
    </li>
  </ul>
</template>

<style scoped>
.verdicts {
  --face: 1.9rem;

  display: flex;
  flex: none;
  gap: var(--space-5);
  margin-block: calc(-1 * var(--space-1));
  padding: var(--space-1) var(--space-3);
  border-radius: var(--radius);
  background: var(--well);
  font-size: 0.95rem;
  font-weight: 700;
  line-height: 1.15;
}

.few {
  font-size: 1.1rem;
}

li {
  display: flex;
  align-items: center;
  gap: 0.35rem;
}
</style>

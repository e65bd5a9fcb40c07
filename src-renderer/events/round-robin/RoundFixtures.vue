<script setup lang="ts">
import { computed } from 'vue'
import type { RoundView } from '#shared/events/tournament'
import EntrantName from '../EntrantName.vue'
import MatchBox from '../tournament/MatchBox.vue'
import { useFirstRound } from '../tournament/rounds'
import { useSharedMatches } from '../tournament/shared-matches'
import SelectField from '../SelectField.vue'

const props = defineProps<{ rounds: readonly RoundView[] }>()

useSharedMatches('Matches', () => [props])

/** A round robin of 64 has 2,016 matches, so a large one shows a few rounds at a time. */
const MOST_MATCHES = 36

const atOnce = computed(() => Math.ceil(MOST_MATCHES / props.rounds[0]!.matches.length))
const { first, options } = useFirstRound(
  () => props.rounds,
  () => Math.max(0, props.rounds.length - atOnce.value),
)
</script>

<template>
  <section class="panel stack">
    <div class="row spread">
      <h2>Fixtures</h2>
      <SelectField
        v-if="rounds.length > atOnce"
        v-model="first"
        label="Show from"
        inline
        :options
      />
    </div>
    <div v-for="round in rounds.slice(first, first + atOnce)" :key="round.key" class="round">
      <div>
        <h3>{{ round.name }}</h3>
        <p v-if="round.sitsOut !== null" class="soft">
          Sitting out: <EntrantName :id="round.sitsOut" />
        </p>
      </div>
      <ol :aria-label="round.name">
        <li v-for="match in round.matches" :key="match.id"><MatchBox :match /></li>
      </ol>
    </div>
  </section>
</template>

<style scoped>
.round {
  display: grid;
  grid-template-columns: 9rem 1fr;
  gap: var(--space-3);
  padding-top: var(--space-3);
  border-top: 0.07rem solid var(--line);
}

ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
  gap: var(--space-3);
}

li {
  display: grid;
}
</style>

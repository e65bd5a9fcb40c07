<script setup lang="ts">
import { computed } from 'vue'
import type { RoundView } from '#shared/events/tournament'
import { useEvent } from '../context'
import EntrantName from '../EntrantName.vue'
import SelectField from '../../ui/SelectField.vue'
import { useSharedMatches } from '../tournament/shared-matches'
import MatchLine from './MatchLine.vue'

/** A large round robin's view has the matches of only a few of its `rounds`. */
const props = defineProps<{ rounds: readonly RoundView[]; upTo: number }>()

const { round: wanted } = useEvent()
useSharedMatches('Matches', () => [props])
const shown = computed(() => props.rounds.filter(({ matches }) => matches.length > 0))
</script>

<template>
  <section class="panel stack">
    <div class="row spread">
      <h2>Fixtures</h2>
      <SelectField
        v-if="shown.length < rounds.length"
        :model-value="wanted ?? rounds.indexOf(shown[0]!)"
        label="Show from"
        inline
        :options="rounds.map(({ name }, value) => ({ value, name }))"
        @update:model-value="wanted = $event"
      />
    </div>
    <div v-for="round in shown" :key="round.key" class="field">
      <div class="row spread">
        <h3 class="caption">{{ round.name }}</h3>
        <p v-if="round.sitsOut !== null" class="soft">
          Sitting out: <EntrantName :id="round.sitsOut" />
        </p>
      </div>
      <ol class="field" :aria-label="round.name">
        <li v-for="match in round.matches.slice(0, upTo)" :key="match.id"><MatchLine :match /></li>
      </ol>
    </div>
  </section>
</template>

<style scoped>
h3 {
  font-family: var(--plain);
}
</style>

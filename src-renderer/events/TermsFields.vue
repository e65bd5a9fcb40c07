<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { PlannedRound } from '#shared/events/tournament'
import { FORMATS, hasSets } from '#shared/tennis/types'
import { FORMAT_NAMES, RULE_SET_OPTIONS } from '#shared/tennis/words'
import { useHeroes } from '../games/hero-run/heroes'
import HeroLabel from '../games/hero-run/HeroLabel.vue'
import HeldSwitch from '../games/tennis/HeldSwitch.vue'
import AppSwitch from '../ui/AppSwitch.vue'
import { amounts } from './amounts'
import { FORMAT_PARTS } from './formats'
import type { Choices } from './plan'
import SelectField from './SelectField.vue'

defineProps<{ rounds: readonly PlannedRound[] }>()

const choices = defineModel<Choices>({ required: true })

const FORMAT_OPTIONS = FORMATS.map((value) => ({ value, name: FORMAT_NAMES[value] }))
const DICE = [
  { value: 'app', name: "The app's" },
  { value: 'real', name: 'Real' },
] as const
const CAPS = amounts([0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20], 'round')

const { heroes } = useHeroes()
const heroOptions = computed(() => heroes.value.map(({ id, name }) => ({ value: id, name })))
const hero = computed(() => heroes.value.find(({ id }) => id === choices.value.hero))

const ownFields = computed(() => FORMAT_PARTS[choices.value.kind].fields)

const byRound = ref(Object.keys(choices.value.formats).length > 0)
watch(byRound, () => (choices.value.formats = {}))
const anySets = computed(() =>
  [choices.value.format, ...Object.values(choices.value.formats)].some(hasSets),
)
</script>

<template>
  <template v-if="choices.mode === 'race'">
    <div class="fields">
      <SelectField v-model="choices.hero" label="Hero for everyone" :options="heroOptions" />
      <SelectField v-model="choices.roundCap" label="Cap on rounds" :options="CAPS" />
    </div>
    <HeroLabel v-if="hero" :id="hero.id" class="soft">{{ hero.line }}</HeroLabel>
  </template>
  <template v-else>
    <div class="fields">
      <SelectField v-model="choices.format" label="Format" :options="FORMAT_OPTIONS" />
      <SelectField v-model="choices.rules" label="Rules" :options="RULE_SET_OPTIONS" />
      <SelectField v-model="choices.dice" label="Dice" :options="DICE" />
    </div>
    <HeldSwitch v-model="choices.held" :dice="choices.dice" />
    <AppSwitch
      v-model="choices.rate[choices.dice]"
      label="Rated"
      note="A match with a computer in it never is"
    />
    <AppSwitch
      v-if="rounds.length > 0"
      v-model="byRound"
      label="Vary by round"
      note="A longer final, say"
    />
    <div v-if="byRound && rounds.length > 0" class="fields">
      <SelectField
        v-for="{ key, name } in rounds"
        :key
        :model-value="choices.formats[key] ?? choices.format"
        :label="name"
        :options="FORMAT_OPTIONS"
        @update:model-value="choices.formats[key] = $event"
      />
    </div>
    <AppSwitch
      v-if="anySets"
      v-model="choices.advantage"
      label="Advantage final set"
      note="No tiebreak: play on to a two-game lead"
    />
  </template>
  <div v-if="ownFields" class="fields">
    <component :is="ownFields" v-model="choices.own[choices.kind]" />
  </div>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
  align-items: end;
  gap: var(--space-2);
}
</style>

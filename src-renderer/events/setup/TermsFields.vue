<script setup lang="ts">
import { computed } from 'vue'
import type { PlannedRound } from '#shared/events/tournament'
import { hasSets } from '#shared/tennis/types'
import { RULE_SET_OPTIONS } from '#shared/tennis/words'
import { useHeroes } from '../../games/hero-run/heroes'
import HeroLabel from '../../games/hero-run/HeroLabel.vue'
import HeldSwitch from '../../games/tennis/setup/HeldSwitch.vue'
import StylesSwitch from '../../games/tennis/setup/StylesSwitch.vue'
import AppSwitch from '../../ui/AppSwitch.vue'
import { FORMAT_OPTIONS, ROUND_CAPS } from './amounts'
import { FORMAT_PARTS } from '../formats'
import type { Choices } from './plan'
import RoundFormats from './RoundFormats.vue'
import SelectField from './SelectField.vue'

defineProps<{ rounds: readonly PlannedRound[] }>()

const choices = defineModel<Choices>({ required: true })

const DICE = [
  { value: 'app', name: "The app's" },
  { value: 'real', name: 'Real' },
] as const

const { heroes } = useHeroes()
const heroOptions = computed(() => heroes.value.map(({ id, name }) => ({ value: id, name })))
const hero = computed(() => heroes.value.find(({ id }) => id === choices.value.hero))

const names = computed(() =>
  choices.value.entrants.flat().flatMap((one) => (one.kind === 'player' ? one.name : [])),
)

const ownFields = computed(() => FORMAT_PARTS[choices.value.kind].fields)

const anySets = computed(() =>
  [choices.value.format, ...Object.values(choices.value.formats)].some(hasSets),
)
</script>

<template>
  <template v-if="choices.mode === 'race'">
    <div class="fields">
      <SelectField v-model="choices.hero" label="Hero for everyone" :options="heroOptions" />
      <SelectField v-model="choices.roundCap" label="Cap on rounds" :options="ROUND_CAPS" />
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
    <StylesSwitch v-model="choices.styles" :names />
    <AppSwitch
      v-model="choices.rate[choices.dice]"
      label="Rated"
      note="A match with a computer in it never is"
    />
    <RoundFormats v-model="choices.formats" :usual="choices.format" :rounds />
    <AppSwitch
      v-if="anySets"
      v-model="choices.advantage"
      label="Advantage final set"
      note="No tiebreak: play on to a two-game lead"
    />
  </template>
  <AppSwitch
    v-model="choices.countTyped"
    label="Typed results count"
    note="In records, ratings and History, as well as in this event"
  />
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

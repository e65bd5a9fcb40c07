<script setup lang="ts">
import { computed } from 'vue'
import type { PlannedRound } from '#shared/events/tournament'
import { hasSets } from '#shared/tennis/types'
import AppSwitch from '../../../ui/AppSwitch.vue'
import SelectField from '../../../ui/SelectField.vue'
import AdvantageSwitch from '../setup/AdvantageSwitch.vue'
import HeldSwitch from '../setup/HeldSwitch.vue'
import RulesAndDice from '../setup/RulesAndDice.vue'
import StylesSwitch from '../setup/StylesSwitch.vue'
import { FORMAT_OPTIONS, type EventChoices } from './choices'
import RoundFormats from './RoundFormats.vue'

defineProps<{ rounds: readonly PlannedRound[]; names: readonly string[] }>()

const choices = defineModel<EventChoices>({ required: true })

const anySets = computed(() =>
  [choices.value.format, ...Object.values(choices.value.formats)].some(hasSets),
)
</script>

<template>
  <div class="fields">
    <SelectField v-model="choices.format" label="Format" :options="FORMAT_OPTIONS" />
    <RulesAndDice :model-value="choices" />
  </div>
  <HeldSwitch v-model="choices.held" :dice="choices.dice" />
  <StylesSwitch v-model="choices.styles" :names />
  <AppSwitch
    v-model="choices.rate[choices.dice]"
    label="Rated"
    note="A match with a computer in it never is"
  />
  <RoundFormats v-model="choices.formats" :usual="choices.format" :rounds />
  <AdvantageSwitch v-if="anySets" v-model="choices.advantage" />
</template>

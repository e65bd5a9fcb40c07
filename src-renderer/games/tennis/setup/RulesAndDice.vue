<script setup lang="ts">
import { RULE_SET_OPTIONS } from '#shared/tennis/words'
import SelectField from '../../../ui/SelectField.vue'
import type { OptionChoices } from './options'

const choices = defineModel<OptionChoices>({ required: true })

const DICE = [
  { value: 'app', name: "The app's" },
  { value: 'real', name: 'Real' },
] as const
</script>

<template>
  <SelectField v-model="choices.rules" label="Rules" :options="RULE_SET_OPTIONS" />
  <SelectField v-model="choices.dice" label="Dice" :options="DICE" />
</template>

<script setup lang="ts">
import type { PlannedRound } from '#shared/events/tournament'
import SelectField from '../../../ui/SelectField.vue'
import { FORMAT_OPTIONS, type EventChoices } from './choices'
import RoundFormats from './RoundFormats.vue'

defineProps<{ rounds: readonly PlannedRound[] }>()

const choices = defineModel<EventChoices>({ required: true })
</script>

<template>
  <SelectField v-model="choices.format" label="Format" :options="FORMAT_OPTIONS" />
  <RoundFormats v-model="choices.formats" :usual="choices.format" :rounds />
</template>

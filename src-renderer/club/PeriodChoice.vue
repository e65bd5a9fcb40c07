<script setup lang="ts">
import { PERIODS, type Period } from '#shared/club'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import { PERIOD_NAMES } from './periods'

const period = defineModel<Period>({ required: true })

const OPTIONS = PERIODS.map((value) => ({ value, name: PERIOD_NAMES[value] }))
</script>

<template>
  <ChoiceGroup v-model="period" label="Period" hide-label :options="OPTIONS" />
</template>

<script setup lang="ts">
import type { Period } from '#shared/club'
import ChoiceGroup from '../ui/ChoiceGroup.vue'

const period = defineModel<Period>({ required: true })

const OPTIONS = [
  { value: 'all', name: 'All time' },
  { value: 'month', name: 'This month' },
  { value: 'week', name: 'This week' },
  { value: 'today', name: 'Today' },
] as const
</script>

<template>
  <ChoiceGroup v-model="period" label="Period" hide-label :options="OPTIONS" />
</template>

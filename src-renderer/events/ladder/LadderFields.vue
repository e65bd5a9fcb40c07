<script setup lang="ts">
import { DEFAULT_REACH, type LadderSettings } from '#shared/events/ladder'
import { amounts } from '../../ui/amounts'
import SelectField from '../../ui/SelectField.vue'

const chosen = defineModel<{ ladder?: LadderSettings }>()

const DAYS = amounts([0, 1, 2, 3, 5, 7, 10, 14, 30], 'day')
const REACHES = amounts([1, 2, 3, 4, 5, 6, 8, 10], 'rung')
const FIELDS = [
  { key: 'reach', label: 'Challenge up to', options: REACHES, usual: DEFAULT_REACH },
  { key: 'deadlineDays', label: 'Deadline', options: DAYS, usual: 0 },
  { key: 'rematchDays', label: 'Rematch wait', options: DAYS, usual: 0 },
] as const

function choose(key: keyof LadderSettings, amount: number): void {
  chosen.value = { ladder: { ...chosen.value?.ladder, [key]: amount || undefined } }
}
</script>

<template>
  <SelectField
    v-for="{ key, label, options, usual } in FIELDS"
    :key
    :model-value="chosen?.ladder?.[key] ?? usual"
    :label
    :options
    @update:model-value="choose(key, $event)"
  />
</template>

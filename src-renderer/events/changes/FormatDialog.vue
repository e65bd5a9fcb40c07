<script setup lang="ts">
import { reactive } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { FORMAT_OPTIONS, ROUND_CAPS } from '../setup/amounts'
import { useChange, useEvent } from '../context'
import RoundFormats from '../setup/RoundFormats.vue'
import SelectField from '../setup/SelectField.vue'
import { useEstimate } from './newcomers'

const emit = defineEmits<{ close: [] }>()

const { terms } = useEvent().view.value
const { problem, change } = useChange(() => emit('close'))
const estimate = useEstimate()
const chosen = reactive(
  terms.mode === 'race'
    ? { roundCap: terms.roundCap ?? 0 }
    : { format: terms.format, formats: { ...terms.formats } },
)
</script>

<template>
  <AppDialog
    title="Change the format"
    :problem
    @close="$emit('close')"
    @submit="change('changeFormat', { ...chosen, roundCap: chosen.roundCap || undefined })"
  >
    <p>Matches that have begun, and those already played, keep the format that they had.</p>
    <template v-if="chosen.format">
      <SelectField v-model="chosen.format" label="Format" :options="FORMAT_OPTIONS" />
      <RoundFormats
        v-model="chosen.formats"
        :usual="chosen.format"
        :rounds="estimate?.rounds ?? []"
      />
    </template>
    <SelectField v-else v-model="chosen.roundCap" label="Cap on rounds" :options="ROUND_CAPS" />
    <template #actions><AppButton tone="primary" submit>Change it</AppButton></template>
  </AppDialog>
</template>

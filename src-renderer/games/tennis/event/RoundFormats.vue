<script setup lang="ts">
import { ref, watch } from 'vue'
import type { PlannedRound } from '#shared/events/tournament'
import type { Format } from '#shared/tennis/types'
import AppSwitch from '../../../ui/AppSwitch.vue'
import SelectField from '../../../ui/SelectField.vue'
import { FORMAT_OPTIONS } from './choices'

defineProps<{ rounds: readonly PlannedRound[]; usual: Format }>()

/** By a round's key, for those that differ from the `usual`. */
const formats = defineModel<Record<string, Format>>({ required: true })

const varied = ref(Object.keys(formats.value).length > 0)
watch(varied, () => (formats.value = {}))
</script>

<template>
  <template v-if="rounds.length > 0">
    <AppSwitch v-model="varied" label="Vary by round" note="A longer final, say" />
    <div v-if="varied" class="fields">
      <SelectField
        v-for="{ key, name } in rounds"
        :key
        :model-value="formats[key] ?? usual"
        :label="name"
        :options="FORMAT_OPTIONS"
        @update:model-value="formats = { ...formats, [key]: $event }"
      />
    </div>
  </template>
</template>

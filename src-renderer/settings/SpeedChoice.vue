<script setup lang="ts">
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import { useSettings } from '../services/settings'

const settings = useSettings()

const OPTIONS = [
  { value: 'normal', name: 'Normal' },
  { value: 'fast', name: 'Fast' },
  { value: 'instant', name: 'Instant' },
] as const
</script>

<template>
  <ChoiceGroup
    label="Animation"
    :model-value="settings.current.speed"
    :options="OPTIONS"
    @update:model-value="settings.save({ speed: $event })"
  />
  <p v-if="settings.pace === 0 && settings.current.speed !== 'instant'" class="soft">
    Your system asks for reduced motion, so nothing is animated.
  </p>
</template>

<script setup lang="ts">
import type { DiceSource } from '#shared/games'
import AppSwitch from '../../../ui/AppSwitch.vue'

defineProps<{ dice: DiceSource }>()

/** What was asked for, which is kept while real dice rule it out. */
const wanted = defineModel<boolean>({ required: true })
</script>

<template>
  <AppSwitch
    :model-value="wanted && dice === 'app'"
    label="Held dice"
    :disabled="dice !== 'app'"
    :note="
      dice === 'app' ? 'House rule: hold three dice, spend one a stroke' : `Needs the app's dice`
    "
    @update:model-value="wanted = $event"
  />
</template>

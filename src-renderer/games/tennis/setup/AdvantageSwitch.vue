<script setup lang="ts">
import AppSwitch from '../../../ui/AppSwitch.vue'

defineProps<{ disabled?: boolean }>()

const on = defineModel<boolean>({ required: true })
</script>

<template>
  <AppSwitch
    v-model="on"
    label="Advantage final set"
    :disabled
    note="No tiebreak: play on to a two-game lead"
  />
</template>

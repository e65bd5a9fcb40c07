<script setup lang="ts">
import AppSwitch from '../../ui/AppSwitch.vue'

const chosen = defineModel<{ thirdPlace?: boolean }>()
</script>

<template>
  <AppSwitch
    :model-value="chosen?.thirdPlace ?? false"
    label="Match for third place"
    note="Between the two who lose in the semi-finals"
    @update:model-value="chosen = { thirdPlace: $event }"
  />
</template>

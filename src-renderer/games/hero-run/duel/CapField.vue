<script setup lang="ts">
import { amounts } from '../../../ui/amounts'
import SelectField from '../../../ui/SelectField.vue'

defineOptions({ inheritAttrs: false })

const choices = defineModel<{ roundCap: number }>({ required: true })

const CAPS = amounts([0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20], 'round')
</script>

<template>
  <SelectField v-model="choices.roundCap" label="Cap on rounds" :options="CAPS" />
</template>

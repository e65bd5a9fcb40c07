<script setup lang="ts" generic="Value">
import { useId } from 'vue'

defineProps<{
  label: string
  options: readonly { value: Value; name: string }[]
  inline?: boolean
}>()

const model = defineModel<Value>({ required: true })
const id = useId()
</script>

<template>
  <div :class="inline ? 'row' : 'field'">
    <label class="caption" :for="id">{{ label }}</label>
    <select :id v-model="model">
      <option v-for="{ value, name } in options" :key="String(value)" :value>{{ name }}</option>
    </select>
  </div>
</template>

<style scoped>
select {
  max-width: 100%;
}

option {
  background: var(--panel);
}
</style>

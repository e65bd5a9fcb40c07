<script setup lang="ts" generic="Value">
import { useId } from 'vue'

defineProps<{
  label: string
  options: readonly { value: Value; name: string; note?: string; disabled?: boolean }[]
  hideLabel?: boolean
  autofocus?: boolean
}>()

const model = defineModel<Value>({ required: true })
const group = useId()
</script>

<template>
  <fieldset>
    <legend :class="hideLabel ? 'unseen' : 'caption'">{{ label }}</legend>
    <div class="options">
      <label v-for="{ value, name, note, disabled } in options" :key="name">
        <input
          v-model="model"
          type="radio"
          :name="group"
          :value
          :disabled
          :autofocus="autofocus && value === model"
        />
        <b>{{ name }}</b>
        <small v-if="note">{{ note }}</small>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
legend {
  margin-bottom: var(--space-1);
}

.options {
  display: flex;
  padding: 0.18rem;
  border: 0.1rem solid var(--edge);
  border-radius: var(--radius);
  background: var(--well);
}

label {
  position: relative;
  display: grid;
  flex: auto;
  place-content: center;
  min-height: 1.95rem;
  padding: 0.2rem 0.7rem;
  border: 0.1rem solid transparent;
  border-radius: 0.48rem;
  line-height: 1.2;
  overflow-wrap: normal;
  text-align: center;
}

b {
  font-weight: 800;
}

small {
  font-size: var(--size-xs);
}

label:hover {
  background: var(--panel);
}

label:has(:checked) {
  border-color: var(--ink);
  background: var(--ball);
  color: var(--ink);
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}

label:has(:disabled) {
  cursor: not-allowed;
  opacity: 0.55;
}
</style>

<script setup lang="ts">
import { ref } from 'vue'
import type { Result } from '#shared/result'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'

const props = defineProps<{
  title: string
  initial?: string
  save: (name: string) => Promise<Result<unknown>>
}>()
const emit = defineEmits<{ close: [] }>()

const name = ref(props.initial ?? '')
const problem = ref('')

async function submit(): Promise<void> {
  const result = await props.save(name.value)
  if (result.ok) emit('close')
  else problem.value = result.message
}
</script>

<template>
  <AppDialog :title :problem @close="$emit('close')" @submit="submit">
    <input v-model="name" aria-label="Name" @focus="($event.target as HTMLInputElement).select()" />
    <template #actions><AppButton tone="primary" submit>Save</AppButton></template>
  </AppDialog>
</template>

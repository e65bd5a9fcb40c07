<script setup lang="ts">
import AppButton from './AppButton.vue'
import AppDialog from './AppDialog.vue'
import { DIALOG_ACTIONS } from './input/actions'

defineProps<{
  title: string
  action: string
  danger?: boolean
  wide?: boolean
  disabled?: boolean
  problem?: string
}>()
defineEmits<{ close: []; confirm: [] }>()
</script>

<template>
  <AppDialog
    :title
    :wide
    :problem
    cancel="Cancel"
    @close="$emit('close')"
    @submit="$emit('confirm')"
  >
    <slot />
    <template #actions>
      <AppButton
        :tone="danger ? 'danger' : 'primary'"
        :action="DIALOG_ACTIONS.confirm"
        :disabled
        submit
        >{{ action }}</AppButton
      >
    </template>
  </AppDialog>
</template>

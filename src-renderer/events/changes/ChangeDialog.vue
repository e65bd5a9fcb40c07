<script setup lang="ts" generic="Name extends CallName">
import type { CallName, Input } from '#shared/contract'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import { useChange } from '../context'

/** Asks before making one call on the event. */
defineProps<{ title: string; action: string; name: Name; input: Omit<Input<Name>, 'event'> }>()
const emit = defineEmits<{ close: [] }>()

const { problem, change } = useChange(() => emit('close'))
</script>

<template>
  <ConfirmDialog
    :title
    :action
    :problem
    danger
    @close="$emit('close')"
    @confirm="change(name, input)"
  >
    <p><slot /></p>
  </ConfirmDialog>
</template>

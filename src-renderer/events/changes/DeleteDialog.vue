<script setup lang="ts">
import { useRouter } from 'vue-router'
import { call } from '../../services/bridge'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import { useEvent } from '../context'

const emit = defineEmits<{ close: [] }>()

const router = useRouter()
const { view } = useEvent()

async function remove(): Promise<void> {
  emit('close')
  if ((await call('deleteEvent', { event: view.value.id })).ok) await router.replace('/events')
}
</script>

<template>
  <ConfirmDialog
    title="Delete this event?"
    action="Delete"
    danger
    @close="$emit('close')"
    @confirm="remove"
  >
    <p>It has no results yet. Any game under way in it is dropped.</p>
  </ConfirmDialog>
</template>

<script setup lang="ts">
import type { ResultLine } from '#shared/events/event'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import { useChange } from '../context'

/** Voids or restores a line or, with `undo`, takes back its latest correction. */
const props = defineProps<{ line: ResultLine; undo?: boolean }>()
const emit = defineEmits<{ close: [] }>()

const { problem, warned, change } = useChange(() => emit('close'))
const correction = props.undo ? props.line.correction : null
const voided = correction !== null || !props.line.voided
const verb = correction ? 'Undo' : voided ? 'Void' : 'Restore'
const result = (correction ?? props.line).id
</script>

<template>
  <ConfirmDialog
    :title="`${verb} this ${correction ? 'correction' : 'result'}?`"
    :action="warned ? 'Go ahead' : `${verb} it`"
    :danger="voided || warned"
    :problem
    @close="$emit('close')"
    @confirm="change('voidResult', { result, voided, confirmed: warned })"
  >
    <p>
      <b>{{ line.text }}</b>
    </p>
    <p v-if="correction">It goes back to “{{ correction.was }}”.</p>
    <p v-else-if="line.voided">It counts again, as if it had never been voided.</p>
    <p v-else>The event becomes what it would have been without it. You can restore it.</p>
    <p v-if="!line.typed" class="soft">
      A match that they retired from on withdrawing is a result of its own.
    </p>
  </ConfirmDialog>
</template>

<script setup lang="ts">
import { ref } from 'vue'
import type { ResultLine } from '#shared/events/event'
import ConfirmDialog from '../ui/ConfirmDialog.vue'
import { useChange } from './context'

const props = defineProps<{ line: ResultLine }>()
const emit = defineEmits<{ close: [] }>()

const { problem, change } = useChange(() => emit('close'))
const verb = props.line.voided ? 'Restore' : 'Void'
/** Set once the player has been told what else would fall. */
const confirmed = ref(false)

async function confirm(): Promise<void> {
  const { id, voided } = props.line
  const input = { result: id, voided: !voided, confirmed: confirmed.value }
  const result = await change('voidResult', input)
  if (result?.ok === false) confirmed.value = result.code === 'needs-confirmation'
}
</script>

<template>
  <ConfirmDialog
    :title="`${verb} this result?`"
    :action="confirmed ? 'Go ahead' : `${verb} it`"
    :danger="!line.voided"
    :problem
    @close="$emit('close')"
    @confirm="confirm"
  >
    <p>
      <b>{{ line.text }}</b>
    </p>
    <p v-if="line.voided">It counts again, as if it had never been voided.</p>
    <p v-else>The event becomes what it would have been without it. You can restore it.</p>
    <p v-if="!line.fixture" class="soft">
      A match that they retired from on withdrawing is a result of its own.
    </p>
  </ConfirmDialog>
</template>

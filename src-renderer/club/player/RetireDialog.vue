<script setup lang="ts">
import { ref } from 'vue'
import type { Player } from '#shared/club'
import { attempt } from '../../services/bridge'
import { oneAtATime } from '../../services/one-at-a-time'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import { sentence } from '../../ui/notices'

const props = defineProps<{ player: Player }>()
const emit = defineEmits<{ close: [] }>()

const problem = ref('')
/** What else retiring would cancel, once the main process has said. */
const warning = ref('')

const retire = oneAtATime(async () => {
  const confirmed = warning.value !== ''
  const result = await attempt('retirePlayer', {
    player: props.player.id,
    retired: true,
    confirmed,
  })
  if (result.ok) emit('close')
  else if (result.code === 'needs-confirmation') warning.value = result.message
  else problem.value = result.message
})
</script>

<template>
  <ConfirmDialog
    :title="`Retire ${player.name}?`"
    :action="warning ? 'Go ahead' : 'Retire'"
    danger
    :problem
    @close="$emit('close')"
    @confirm="retire"
  >
    <p>
      They leave set-up and the tennis and daily tables, and start no match in an event. Their games
      and high scores are kept, and you can bring them back.
    </p>
    <p v-if="warning" class="bad" role="alert">
      <b>{{ sentence(warning) }}</b>
    </p>
  </ConfirmDialog>
</template>

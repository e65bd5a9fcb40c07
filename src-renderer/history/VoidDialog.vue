<script setup lang="ts">
import { ref } from 'vue'
import type { GameInfo } from '#shared/games'
import { attempt } from '../services/bridge'
import { sentence } from '../ui/notices'
import { oneAtATime } from '../services/one-at-a-time'
import ConfirmDialog from '../ui/ConfirmDialog.vue'

const props = defineProps<{ game: GameInfo }>()
const emit = defineEmits<{ close: [] }>()

const voiding = !props.game.voided
const problem = ref('')
/** What else would fall with it, once the main process has said. */
const knockOn = ref('')

const confirm = oneAtATime(async () => {
  const result = await attempt('voidGame', {
    game: props.game.id,
    voided: voiding,
    confirmed: knockOn.value !== '',
  })
  if (result.ok) emit('close')
  else if (result.code === 'needs-confirmation') knockOn.value = result.message
  else problem.value = result.message
})
</script>

<template>
  <ConfirmDialog
    :title="voiding ? 'Void this result?' : 'Restore this result?'"
    :action="knockOn ? 'Go ahead' : voiding ? 'Void it' : 'Restore it'"
    :danger="voiding || knockOn !== ''"
    :problem
    @close="$emit('close')"
    @confirm="confirm"
  >
    <p v-if="voiding">
      Ratings, tables, trophies and progress become what they would have been without it. It stays
      in History, and you can restore it.
    </p>
    <p v-else>It counts again, as if it had never been voided.</p>
    <p v-if="knockOn" class="bad" role="alert">
      <b>{{ sentence(knockOn) }}</b>
    </p>
  </ConfirmDialog>
</template>

<script setup lang="ts">
import { ref } from 'vue'
import type { Player } from '#shared/club'
import { attempt } from '../services/bridge'
import { sentence, useNotices } from '../ui/notices'
import { oneAtATime } from '../services/one-at-a-time'
import AppButton from '../ui/AppButton.vue'
import ConfirmDialog from '../ui/ConfirmDialog.vue'
import { CLUB_ACTIONS } from './actions'

const props = defineProps<{ player: Pick<Player, 'id' | 'name' | 'retired'> }>()

const asking = ref(false)
/** What else retiring would cancel, once the main process has said. */
const warning = ref('')

function close(): void {
  asking.value = false
  warning.value = ''
}

const toggle = oneAtATime(async () => {
  const { id: player, retired } = props.player
  const confirmed = warning.value !== ''
  const result = await attempt('retirePlayer', { player, retired: !retired, confirmed })
  if (!result.ok && result.code === 'needs-confirmation')
    return void (warning.value = result.message)
  close()
  if (!result.ok) useNotices().warn(result.message)
})
</script>

<template>
  <AppButton
    icon="flag"
    :action="CLUB_ACTIONS.retire"
    tone="quiet"
    @click="player.retired ? toggle() : (asking = true)"
    >{{ player.retired ? 'Bring back' : 'Retire' }}</AppButton
  >
  <ConfirmDialog
    v-if="asking"
    :title="`Retire ${player.name}?`"
    :action="warning ? 'Go ahead' : 'Retire'"
    danger
    @close="close"
    @confirm="toggle"
  >
    <p>
      They leave set-up and the leaderboards, and start no match in an event. Every game is kept,
      and you can bring them back.
    </p>
    <p v-if="warning" class="bad" role="alert">
      <b>{{ sentence(warning) }}</b>
    </p>
  </ConfirmDialog>
</template>

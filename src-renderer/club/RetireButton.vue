<script setup lang="ts">
import { ref } from 'vue'
import type { Player } from '#shared/club'
import { attempt } from '../app/bridge'
import { sentence, useNotices } from '../app/notices'
import { oneAtATime } from '../app/one-at-a-time'
import AppButton from '../ui/AppButton.vue'
import ConfirmDialog from '../ui/ConfirmDialog.vue'
import { CLUB_ACTIONS } from './actions'

/** Bringing a player back undoes retiring them, so it asks only if more than that would be lost. */
const props = defineProps<{ player: Pick<Player, 'id' | 'name' | 'retired'> }>()

const warning = ref('')

const toggle = oneAtATime(async (askFirst: boolean) => {
  const { id: player, retired } = props.player
  const result = await attempt('retirePlayer', { player, retired: !retired, askFirst })
  warning.value = !result.ok && result.code === 'needs-confirmation' ? result.message : ''
  if (!result.ok && !warning.value) useNotices().warn(result.message)
})
</script>

<template>
  <AppButton icon="flag" :action="CLUB_ACTIONS.retire" tone="quiet" @click="toggle(true)">{{
    player.retired ? 'Bring back' : 'Retire'
  }}</AppButton>
  <ConfirmDialog
    v-if="warning"
    :title="`Retire ${player.name}?`"
    action="Go ahead"
    danger
    @close="warning = ''"
    @confirm="toggle(false)"
  >
    <p>{{ sentence(warning) }}</p>
  </ConfirmDialog>
</template>

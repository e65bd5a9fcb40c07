<script setup lang="ts">
import { ref } from 'vue'
import type { RungView } from '#shared/events/ladder'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { EVENT_ACTIONS } from '../actions'
import ChangeDialog from '../ChangeDialog.vue'
import { useChange, useEvent } from '../context'

defineProps<{ rung: RungView }>()
const emit = defineEmits<{ close: [] }>()

const leaving = ref(false)
const { nameOf } = useEvent()
const { problem, change } = useChange(() => emit('close'))
</script>

<template>
  <ChangeDialog
    v-if="leaving"
    title="Leave the ladder?"
    action="Leave"
    name="withdrawEntrant"
    :input="{ entrant: rung.entrant }"
    @close="$emit('close')"
  >
    <b>{{ nameOf(rung.entrant) }}</b> will give up rung {{ rung.rung }}, and can return only at the
    bottom. A challenge that has started is lost, and any other is cancelled.
  </ChangeDialog>
  <AppDialog v-else :title="nameOf(rung.entrant)" :problem @close="$emit('close')">
    <p>While away they keep their rung, and challengers skip them.</p>
    <AppButton
      :action="EVENT_ACTIONS.away"
      @click="change('markAway', { entrant: rung.entrant, away: !rung.away })"
    >
      {{ rung.away ? 'Mark as back' : 'Mark as away' }}
    </AppButton>
    <AppButton tone="danger" :action="EVENT_ACTIONS.leave" @click="leaving = true"
      >Leave the ladder</AppButton
    >
  </AppDialog>
</template>

<script setup lang="ts">
import type { RungView } from '#shared/events/ladder'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import { useChange, useEvent } from './context'

defineProps<{ rung: RungView }>()
const emit = defineEmits<{ close: [] }>()

const { nameOf } = useEvent()
const { problem, change } = useChange(() => emit('close'))
</script>

<template>
  <AppDialog :title="nameOf(rung.entrant)" :problem @close="$emit('close')">
    <p>While away they keep their rung, and challengers skip them.</p>
    <AppButton
      shortcut="A"
      @click="change('markAway', { entrant: rung.entrant, away: !rung.away })"
    >
      {{ rung.away ? 'Mark as back' : 'Mark as away' }}
    </AppButton>
    <p>
      Leaving cancels a challenge that has not started, and loses one that has. They can return at
      the bottom.
    </p>
    <AppButton
      tone="danger"
      shortcut="L"
      @click="change('withdrawEntrant', { entrant: rung.entrant })"
    >
      Leave the ladder
    </AppButton>
  </AppDialog>
</template>

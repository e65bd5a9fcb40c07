<script setup lang="ts">
import type { RungView } from '#shared/events/ladder'
import { sentence } from '../../ui/notices'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { DIALOG_ACTIONS, nth } from '../../ui/input/actions'
import { useChange, useEvent } from '../context'

defineProps<{ rung: RungView }>()
const emit = defineEmits<{ close: [] }>()

const { nameOf } = useEvent()
const { problem, change } = useChange(() => emit('close'))
</script>

<template>
  <AppDialog title="Challenge whom?" :problem @close="$emit('close')">
    <p>
      With a win, <b>{{ nameOf(rung.entrant) }}</b> will take their rung.
    </p>
    <div v-for="({ defender, refusal }, index) in rung.targets" :key="defender" class="field">
      <AppButton
        :action="nth(DIALOG_ACTIONS.choose, index)"
        :disabled="refusal !== null"
        @click="change('challenge', { challenger: rung.entrant, defender })"
        >{{ nameOf(defender) }}</AppButton
      >
      <p v-if="refusal" class="soft">{{ sentence(refusal.message) }}</p>
    </div>
  </AppDialog>
</template>

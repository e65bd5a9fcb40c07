<script setup lang="ts">
import { reactive } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { useChange, useEvent } from '../context'
import { gameAt } from '../games'
import { useEstimate } from './newcomers'

const emit = defineEmits<{ close: [] }>()

const { terms } = useEvent().view.value
const { problem, change } = useChange(() => emit('close'))
const estimate = useEstimate()
const game = gameAt(terms.mode)
const choices = reactive(game.choices(terms))
</script>

<template>
  <AppDialog
    title="Change the format"
    :problem
    @close="$emit('close')"
    @submit="change('changeFormat', game.length(choices))"
  >
    <p>Matches that have begun, and those already played, keep the format that they had.</p>
    <component :is="game.lengthFields" :model-value="choices" :rounds="estimate?.rounds ?? []" />
    <template #actions><AppButton tone="primary" submit>Change it</AppButton></template>
  </AppDialog>
</template>

<script setup lang="ts">
import AppButton from '../AppButton.vue'
import { PAGE_ACTIONS } from '../input/actions'
import { canGoBack, goBack } from './visits'

/** The first Esc in a text field only leaves the field. */
function back({ currentTarget }: MouseEvent): void {
  const field = document.activeElement
  if (field instanceof HTMLInputElement && field.type === 'text')
    (currentTarget as HTMLElement).focus()
  else goBack()
}
</script>

<template>
  <AppButton
    v-if="canGoBack"
    icon="back"
    label="Back"
    :action="PAGE_ACTIONS.back"
    tone="quiet"
    small
    @click="back"
  />
</template>

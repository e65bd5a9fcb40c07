<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import AppButton from './AppButton.vue'
import { DIALOG_ACTIONS } from './input/actions'

/**
 * A modal dialog, open for as long as it is mounted. Enter in a field is `submit`.
 *
 * Give an action that cannot be undone the `danger` tone. The actions then begin with a way back,
 * which takes the focus if nothing above it does, and Enter does not press the dangerous one.
 * `cancel` words that way back, and shows it whatever the tones.
 */
defineProps<{ title: string; wide?: boolean; problem?: string; cancel?: string }>()
defineEmits<{ close: []; submit: [] }>()

const dialog = useTemplateRef('dialog')
const heading = useId()

onMounted(() => dialog.value!.showModal())
// Closing it, rather than just removing it, hands focus back to what opened it.
onBeforeUnmount(() => dialog.value!.close())
</script>

<template>
  <dialog
    ref="dialog"
    class="card"
    :class="{ wide }"
    :aria-labelledby="heading"
    @cancel.prevent="$emit('close')"
  >
    <form class="stack" @submit.prevent="$emit('submit')">
      <h2 :id="heading">{{ title }}</h2>
      <slot />
      <p v-if="problem" class="bad" role="alert">{{ problem }}.</p>
      <div v-if="$slots.actions" class="row actions">
        <AppButton :class="{ 'if-danger': !cancel }" tone="quiet" @click="$emit('close')">{{
          cancel ?? 'Cancel'
        }}</AppButton>
        <slot name="actions" />
      </div>
      <AppButton
        class="close"
        icon="close"
        label="Close"
        :action="DIALOG_ACTIONS.close"
        tone="quiet"
        small
        @click="$emit('close')"
      />
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  width: 32rem;
  max-width: calc(100vw - 2rem);
  max-height: calc(100vh - 2rem);
  margin: auto;
  padding: var(--space-5);
  animation: rise calc(0.18s * var(--pace));
}

.wide {
  width: 58rem;
}

dialog::backdrop {
  background: #06140fc4;
}

h2 {
  padding-right: 5rem;
  font-size: var(--size-xl);
}

.actions {
  justify-content: end;
  margin-top: var(--space-2);
}

.actions:not(:has(.danger)) > .if-danger {
  display: none;
}

@media (max-height: 560px) {
  dialog {
    max-height: calc(100vh - 1rem);
    padding-block: var(--space-4);
  }

  dialog:not(.wide) {
    width: 38rem;
  }
}

.close {
  position: absolute;
  top: var(--space-4);
  right: var(--space-4);
}
</style>

<script setup lang="ts">
import { markOf, type PadButton } from './input/pads/buttons'
import { padInUse } from './input/pads/in-use'

/** A button as it is marked on the pad in use. `spoken` is as for `KeyCap`. */
defineProps<{ button: PadButton; spoken?: boolean }>()
</script>

<template>
  <kbd
    v-if="padInUse"
    :aria-hidden="!spoken || undefined"
    :data-button="button"
    :data-key="markOf(button, padInUse)"
  />
</template>

<style scoped>
/* Weighty, to outdo what a control says of the key cap that this stands in for. */
kbd[data-button][data-key] {
  display: inline-block;
  flex: none;
  min-width: 1.6em;
  padding: 0 0.3em;
  border: 0.1em solid var(--cream);
  border-radius: 0.8em;
  background: var(--ink);
  color: var(--cream);
  font: 900 0.8rem / 1.4 var(--plain);
  text-align: center;
  white-space: nowrap;
}

kbd::before {
  content: attr(data-key);
}
</style>

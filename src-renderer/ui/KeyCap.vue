<script setup lang="ts">
import { computed } from 'vue'
import type { Action } from './input/actions'
import { padInUse } from './input/pads/in-use'
import PadCap from './PadCap.vue'

/**
 * Shows an action's first key, or its button while a pad is in use, or a key by `name`. `spoken` is
 * for a key in a sentence: on a control, `aria-keyshortcuts` already tells it.
 */
const props = defineProps<{ action?: Action; name?: string; spoken?: boolean }>()

const SHOWN: Record<string, string> = {
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
}

const text = computed(() => {
  const key = props.name ?? props.action?.keys[0]
  return key && (SHOWN[key] ?? key.replace('Shift+', '⇧'))
})
/** A is shown on whatever has the focus instead. */
const button = computed(() => padInUse.value && props.action?.pad.find((each) => each !== 'A'))
</script>

<template>
  <PadCap v-if="button" :button :spoken />
  <kbd v-else-if="spoken">{{ text }}</kbd>
  <kbd v-else-if="text" aria-hidden="true" :data-key="text" />
</template>

<style scoped>
kbd {
  display: inline-block;
  flex: none;
  min-width: 1.55em;
  padding: 0 0.3em;
  border: 0.07rem solid color-mix(in srgb, currentColor 55%, transparent);
  border-bottom-width: 0.14rem;
  border-radius: 0.3rem;
  font: 800 0.68rem / 1.4 var(--plain);
  text-align: center;
  white-space: nowrap;
}

kbd::before {
  content: attr(data-key);
}
</style>

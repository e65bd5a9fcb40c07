<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { useNotices } from './notices'
import AppIcon from './AppIcon.vue'
import type { IconName } from './icons'
import { control, type Action } from './input/actions'
import { isolate } from './isolate'
import KeyCap from './KeyCap.vue'

const props = defineProps<{
  tone?: 'primary' | 'quiet' | 'danger'
  icon?: IconName
  /** The name of a button that has only an icon. A pointer gets it as a tooltip, a finger by holding. */
  label?: string
  action?: Action
  /** Makes it a link. */
  to?: string
  small?: boolean
  large?: boolean
  submit?: boolean
  /** It keeps its place in the focus order, so that focus is not lost when it goes off. */
  disabled?: boolean
}>()

const emit = defineEmits<{ click: [event: MouseEvent] }>()

function click(event: MouseEvent): void {
  if (props.disabled) event.preventDefault()
  else emit('click', event)
}
</script>

<template>
  <component
    :is="to ? RouterLink : 'button'"
    :to
    :type="to ? undefined : submit ? 'submit' : 'button'"
    class="button"
    :class="[tone, { small, large }]"
    :aria-label="label"
    :title="label && isolate(label)"
    v-bind="control(action)"
    :aria-disabled="disabled || undefined"
    @click="click"
    @contextmenu="label && useNotices().tell(label)"
  >
    <AppIcon v-if="icon" :name="icon" />
    <span v-if="$slots.default"><slot /></span>
    <KeyCap :action />
  </component>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 0.45em;
  max-width: 100%;
  min-height: 2.5rem;
  padding: 0.15em 0.9em;
  border: var(--outline);
  border-radius: var(--radius);
  background: var(--cream);
  box-shadow: var(--lift);
  color: var(--ink);
  font-weight: 800;
  line-height: 1.15;
  text-decoration: none;
}

.button:hover {
  background: #fff;
}

.button:active {
  box-shadow: none;
  translate: 0 0.2rem;
}

.primary,
.button[aria-pressed='true'] {
  background: var(--ball);
}

.primary:hover {
  background: #f1fa85;
}

.danger {
  background: #ffb0a3;
}

.quiet {
  border: 0.1rem solid var(--edge);
  background: none;
  box-shadow: none;
  color: var(--text);
}

.quiet:hover {
  background: var(--well);
}

.quiet[aria-pressed='true'] {
  color: var(--ink);
}

.small {
  min-height: 2rem;
  padding-inline: 0.6em;
  font-size: var(--size-s);
}

.large {
  min-height: 3.1rem;
  font-family: var(--display);
  font-size: var(--size-l);
  font-synthesis: none;
}

.button[aria-disabled] {
  box-shadow: none;
  cursor: default;
  opacity: 0.45;
}
</style>

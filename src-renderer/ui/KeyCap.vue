<script setup lang="ts">
/** `spoken` is for a key named in a sentence. On a control, `aria-keyshortcuts` already tells it. */
defineProps<{ name: string; spoken?: boolean }>()

const SHOWN: Record<string, string> = {
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
}
</script>

<template>
  <kbd v-if="spoken">{{ SHOWN[name] ?? name }}</kbd>
  <kbd v-else aria-hidden="true" :data-key="SHOWN[name] ?? name" />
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

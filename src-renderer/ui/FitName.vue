<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, onUpdated, useTemplateRef } from 'vue'
import { keepFitted, stopFitting } from './fit-names'

/**
 * A name, or a pair's, in whatever width it is given. It shrinks rather than break a word. Under
 * `white-space: nowrap` it keeps to the height of a line: it shrinks, then takes two small lines,
 * and only then is cut, never below 12 letters, nor to look like another name on the screen.
 */
const props = defineProps<{ name: string | readonly string[] }>()

const names = computed(() => [props.name].flat())
const box = useTemplateRef('box')
const fit = () => keepFitted(box.value!, names.value)

onMounted(fit)
onUpdated(fit)
onBeforeUnmount(() => stopFitting(box.value!))
</script>

<template>
  <span ref="box" class="fit-name"
    ><span class="fitted"
      ><slot>{{ names.join(' & ') }}</slot></span
    ></span
  >
</template>

<style scoped>
.fit-name {
  position: relative;
  display: block;
  max-width: 100%;
}

.fitted {
  display: block;
  max-width: 100%;
  overflow-wrap: anywhere;
}

/* The whole name stays for a screen reader. */
[data-cut] > .fitted {
  position: absolute;
  overflow: hidden;
  height: 1px;
  clip-path: inset(50%);
}

[data-cut]::after {
  display: block;
  width: var(--cut-width);
  max-width: 100%;
  content: attr(data-cut) / '';
  font-size: var(--cut-size);
  line-height: 1;
  white-space: normal;
  word-break: break-all;
}
</style>

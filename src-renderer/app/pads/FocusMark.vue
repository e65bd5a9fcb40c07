<script setup lang="ts">
import { useRafFn } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { inFront } from '../../ui/focus'
import { focused, isOff, isTextField } from '../../ui/input/pads/controls'
import { isRash } from '../../ui/input/pads/steering'
import PadCap from '../../ui/PadCap.vue'

/** The A that rides on whichever control it would press, so that no control need draw its own. */
const mark = useTemplateRef('mark')
let over: Element | undefined

useRafFn(() => {
  const control = focused()
  const wanted = control && !isOff(control) && !isTextField(control) && !isRash(control)
  // What was shown last is on top, so it is shown again once a question has opened.
  if (!wanted || over !== inFront()) mark.value!.hidePopover()
  if (!wanted) return
  over = inFront()
  const { left, bottom } = control.getBoundingClientRect()
  mark.value!.style.translate = `${left}px ${bottom}px`
  mark.value!.showPopover()
})
</script>

<template>
  <div ref="mark" popover="manual" aria-hidden="true" data-focus-mark><PadCap button="A" /></div>
</template>

<style scoped>
div {
  overflow: visible;
  padding: 0;
  border: 0;
  background: none;
  line-height: 0;
  pointer-events: none;
  transform: translate(-45%, -55%);
}
</style>

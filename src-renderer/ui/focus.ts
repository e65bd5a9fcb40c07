import type { Directive } from 'vue'

/** `v-focus`: takes the focus on appearing. */
export const vFocus: Directive<HTMLElement> = { mounted: (element) => element.focus() }

export const inDialog = () => document.querySelector('dialog[open]') !== null

import type { Directive } from 'vue'

/** `v-focus`: takes the focus on appearing. */
export const vFocus: Directive<HTMLElement> = { mounted: (element) => element.focus() }

export const inDialog = () => document.querySelector('dialog[open]') !== null

/** What an input can reach: the question on top, or else the whole page. */
export const inFront = (): Element =>
  [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body

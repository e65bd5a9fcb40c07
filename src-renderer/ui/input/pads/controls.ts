import { inFront } from '../../focus'
import type { PadButton } from './buttons'

const CONTROLS = 'button, a[href], input, select, textarea, summary, [tabindex="0"]'

const isShown = (control: Element) =>
  !control.closest('[inert]') && control.checkVisibility({ visibilityProperty: true })

export const isOff = (control: Element) => control.matches(':disabled, [aria-disabled=true]')

const shown = (selector: string) =>
  [...inFront().querySelectorAll<HTMLElement>(selector)].filter(isShown)

export const controls = () => shown(CONTROLS).filter((control) => !isOff(control))

/** The controls whose action has this button. The one that has A is the one on offer. */
export const controlsFor = (button: PadButton) => shown(`[data-pad~=${button}]`)

export function focused(): HTMLElement | undefined {
  const { activeElement: active } = document
  return active instanceof HTMLElement && active.matches(CONTROLS) && inFront().contains(active)
    ? active
    : undefined
}

/** Who an element belongs to, if to anyone. */
export const personOf = (element: Element | null) =>
  element?.closest<HTMLElement>('[data-person]')?.dataset.person || undefined

/** Whose turn it is, or who the question on top is for. */
export function personInFront(): string | undefined {
  const front = inFront()
  return personOf(front.querySelector('main') ?? front)
}

export const isTextField = (control: Element) =>
  control.matches('textarea, input:not([type=checkbox], [type=radio], [type=range])')

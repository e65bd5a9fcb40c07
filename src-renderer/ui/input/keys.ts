import { onScopeDispose } from 'vue'
import { inDialog, inFront } from '../focus'
import { selectorFor, type Action } from './actions'
import { shortcutOf } from './layouts'

interface Handler {
  readonly action: Action
  readonly act: (key: string) => void
  readonly when: () => unknown
}

const handlers = new Set<Handler>()

/** Whether the player has been moving focus with Tab, and so expects Space to press what has it. */
let tabbing = false
/** Whether Tab was the very last input, so that what has the focus was reached on purpose. */
let justTabbed = false
let lastPress: KeyboardEvent | undefined

/** A second press of one key or button within this long is a slip, or someone hurrying play along. */
export const ECHO_MS = 350

/**
 * For an action that has no control to click. For as long as `when` holds and no dialog is open,
 * `act` is given the action's keys, ahead of any control that has them.
 */
export function useAction(action: Action, act: Handler['act'], when: Handler['when'] = () => true) {
  const handler = { action, act, when }
  handlers.add(handler)
  onScopeDispose(() => handlers.delete(handler))
}

/** The handler that has first call on an input, if any. */
export const handlerFor = (wants: (action: Action) => boolean) =>
  inDialog() ? undefined : [...handlers].findLast(({ action, when }) => wants(action) && when())

/** Whether the focused control has its own use for a key. */
function isClaimed(key: string, press: KeyboardEvent): boolean {
  const target = press.target as Element
  if (target.closest('[role=menu]')) return true
  if (key === 'Escape') return false
  if (target.matches('[data-digits-only]')) return /^(\d|Enter|Backspace)$/.test(press.key)
  if (target.matches('input[type=range], input[type=radio]')) return /^(Arrow|Home|End)/.test(key)
  if (target.matches('input:not([type=checkbox]), select, textarea')) return true
  return (
    target.matches('button, a, input, summary') && (key === 'Enter' || (key === 'Space' && tabbing))
  )
}

/**
 * Whether Enter would press a danger button that nobody chose: one that a dialog opened on, that a
 * warning has put in place of a safe one, or that sends the form of the field being typed in.
 */
function isRash(target: Element): boolean {
  if (target.matches('.danger')) return !justTabbed
  const sender = target.closest('form')?.querySelector('[type=submit]')
  return target.matches('input, select') && sender?.matches('.danger') === true
}

function responseTo(
  key: string,
): (Pick<Action, 'repeats' | 'lasting'> & { run(): void }) | undefined {
  const handler = handlerFor(({ keys }) => keys.includes(key))
  if (handler) return { ...handler.action, run: () => handler.act(key) }

  const controls = inFront().querySelectorAll<HTMLElement>(selectorFor(CSS.escape(key)))
  const control = [...controls].find((each) => !each.closest('[inert]'))
  return (
    control && {
      run: () => control.click(),
      repeats: control.matches('[data-repeats]'),
      lasting: control.matches('[data-lasting]'),
    }
  )
}

function onKeyDown(press: KeyboardEvent): void {
  const key = shortcutOf(press)
  const isEcho = lastPress?.key === press.key && press.timeStamp - lastPress.timeStamp < ECHO_MS
  lastPress = press
  if (key === 'Enter' && isRash(press.target as Element)) press.preventDefault()
  justTabbed = press.key === 'Tab'
  if (key === 'Tab') tabbing = true
  if (!key || press.defaultPrevented) return
  if (isClaimed(key, press)) {
    // A held Enter would press a button again and again.
    if (key === 'Enter' && press.repeat) press.preventDefault()
    return
  }

  const response = (press.shiftKey && responseTo(`Shift+${key}`)) || responseTo(key)
  if (!response) return
  press.preventDefault()
  tabbing = false
  if (isEcho && response.lasting) return
  if (!press.repeat || response.repeats) response.run()
}

export function listenForKeys(signal?: AbortSignal): void {
  document.addEventListener('keydown', onKeyDown, { signal })
  document.addEventListener('pointerdown', () => (tabbing = justTabbed = false), { signal })
}

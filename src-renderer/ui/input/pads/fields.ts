import type { PadButton } from './buttons'

const LIST_KEYS: Partial<Record<PadButton, string>> = {
  Up: 'ArrowUp',
  Down: 'ArrowDown',
  A: 'Enter',
  B: 'Escape',
}

/** A key that means nothing is still an input: it skips an animation, and keeps the display awake. */
export function sendKey(key = 'Unidentified'): void {
  const press = new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true })
  ;(document.activeElement ?? document.body).dispatchEvent(press)
}

function changed(field: Element): true {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }))
  return true
}

/** Works an open menu or list, a slider or a drop-down that has the focus. False if it has no use for the button. */
export function workField(button: PadButton): boolean {
  const field = document.activeElement
  if (field?.closest('[role=menu], [role=combobox][aria-expanded=true]')) {
    sendKey(LIST_KEYS[button])
    return true
  }
  if (field instanceof HTMLInputElement && /range|number/.test(field.type)) {
    if (button !== 'Left' && button !== 'Right') return false
    field.stepUp(button === 'Right' ? 1 : -1)
    return changed(field)
  }
  // A drop-down's own list is the system's, which a pad cannot work.
  if (field instanceof HTMLSelectElement && button === 'A') {
    const options = [...field.options].filter(({ disabled }) => !disabled)
    const next = options.find(({ index }) => index > field.selectedIndex) ?? options[0]
    field.selectedIndex = next?.index ?? -1
    return changed(field)
  }
  return false
}

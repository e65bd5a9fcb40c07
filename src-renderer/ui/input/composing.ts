/** What a key's code reads as once an input method has taken the key. */
const TAKEN = 229

/** Keys pressed to compose text in an input method reach no listener, form or dialog. */
export function shieldComposing(signal?: AbortSignal): void {
  // By the time that the last key comes up the text is finished, and nothing else marks that key.
  let composing = false

  function shield(press: KeyboardEvent): void {
    if (press.type === 'keydown') composing = press.isComposing || press.keyCode === TAKEN
    if (!composing) return
    press.stopImmediatePropagation()
    if (press.key === 'Enter' || press.key === 'Escape') press.preventDefault()
  }

  window.addEventListener('keydown', shield, { capture: true, signal })
  window.addEventListener('keyup', shield, { capture: true, signal })
}

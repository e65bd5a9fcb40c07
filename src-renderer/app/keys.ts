/**
 * A control declares its key with `aria-keyshortcuts`, and pressing the key clicks it. So the key
 * shown, the key announced and the key that works are one and the same.
 */

/** Whether the player has been moving focus with Tab, and so expects Space to press what has it. */
let tabbing = false

function shortcutOf({
  key,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
}: KeyboardEvent): string | undefined {
  if (altKey) return undefined
  if (ctrlKey || metaKey) {
    // Each system has its own keys for redo. A control need name only these two.
    const letter = key.toUpperCase()
    return letter === 'Z' && !shiftKey
      ? 'Control+Z'
      : letter === 'Z' || letter === 'Y'
        ? 'Control+Y'
        : undefined
  }
  return key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key
}

/** Whether the focused control has its own use for a key. */
function isClaimed(key: string, target: Element): boolean {
  if (key === 'Escape') return false
  if (target.matches('[data-digits-only]')) return /^(\d|Enter|Backspace)$/.test(key)
  if (target.matches('input[type=range], input[type=radio]')) return /^(Arrow|Home|End)/.test(key)
  if (target.matches('input:not([type=checkbox]), select')) return true
  return target.matches('button, a, input') && (key === 'Enter' || (key === 'Space' && tabbing))
}

function onKeyDown(event: KeyboardEvent): void {
  const key = shortcutOf(event)
  if (key === 'Tab') tabbing = true
  if (!key || event.defaultPrevented) return
  if (isClaimed(key, event.target as Element)) {
    // A held Enter would press a button again and again.
    if (key === 'Enter' && event.repeat) event.preventDefault()
    return
  }

  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document
  const controls = layer.querySelectorAll<HTMLElement>(`[aria-keyshortcuts~="${CSS.escape(key)}"]`)
  const control = [...controls].find((each) => !each.closest('[inert]'))
  if (!control) return
  event.preventDefault()
  tabbing = false
  if (!event.repeat || key.startsWith('Arrow')) control.click()
}

export function listenForKeys(): void {
  document.addEventListener('keydown', onKeyDown)
  document.addEventListener('pointerdown', () => (tabbing = false))
}

/** The letter, digit or named key that a press stands for, whatever the keyboard's layout. */
function symbolOf({ key, code, keyCode, shiftKey }: KeyboardEvent): string {
  if (key === ' ') return 'Space'
  if (/^[a-z\d?]$/i.test(key)) return key.toUpperCase()
  if (key === '؟') return '?'
  // The layout gives some other character here, so the key stands for what is in its place.
  const [, row, symbol] = /^(Key|Digit)(.)$/.exec(code) ?? []
  if (!symbol || /^[A-Z][a-z]/.test(key)) return key
  if (row === 'Digit') return shiftKey ? key : symbol
  // Dvorak and AZERTY have punctuation here and the letter elsewhere, whereas Greek and Hebrew have
  // no such letter at all. Only the system's own code for the key tells the two cases apart.
  return /^[!-~]$/.test(key) && keyCode !== symbol.charCodeAt(0) ? key : symbol
}

/** A press as `aria-keyshortcuts` would name it, if a control may have it. */
export function shortcutOf(press: KeyboardEvent): string | undefined {
  if (press.altKey) return undefined
  const symbol = symbolOf(press)
  if (!press.ctrlKey && !press.metaKey) return symbol
  // Each system has its own keys for redo. A control need name only these two.
  if (symbol === 'Z') return press.shiftKey ? 'Control+Y' : 'Control+Z'
  return symbol === 'Y' ? 'Control+Y' : undefined
}

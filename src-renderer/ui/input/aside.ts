import { selectorFor } from './actions'
import { shortcutOf } from './layouts'

const ASIDE = '[data-aside]'

/** Whether a press is for a control beside the game, such as a backer's, and so hurries nothing. */
export function isAside(press: Event): boolean {
  if (!(press instanceof KeyboardEvent)) {
    return press.target instanceof Element && press.target.closest(ASIDE) !== null
  }
  // It is held for some of those controls' keys.
  if (press.key === 'Shift') return true
  const key = shortcutOf(press)
  return !!key && document.querySelector(`${ASIDE} ${selectorFor(CSS.escape(key))}`) !== null
}

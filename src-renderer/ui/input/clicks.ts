const CONTROLS = 'button, a, input, select, label, summary, [role=option], [role^=menuitem]'
/** A second click on one of these means what it says. */
const REPEATING = '[data-repeats], input, select, label, summary'

function controlAt({ target }: MouseEvent): Element {
  const part = target as Element
  return part.closest('label') ?? part.closest(CONTROLS) ?? part
}

/**
 * The one rule for second clicks: one that falls where the first click's control stood does
 * nothing, whether that control is still there or a question, a card or a die has taken its place.
 * A quick click anywhere else counts, and so does one on a control that is meant to repeat.
 */
export function ignoreSecondClicks(signal?: AbortSignal): void {
  let first: { control: Element; place: DOMRect } | undefined

  function isEcho({ detail, clientX: x, clientY: y }: MouseEvent, control: Element): boolean {
    if (detail < 2 || !first) return false
    if (control === first.control) return !control.matches(REPEATING)
    const { left, right, top, bottom } = first.place
    return x >= left && x <= right && y >= top && y <= bottom
  }

  function onClick(click: MouseEvent): void {
    // A key's click has no place, and a label passes its own click on to its field.
    if (click.detail === 0) return
    const control = controlAt(click)
    if (isEcho(click, control)) {
      click.preventDefault()
      click.stopImmediatePropagation()
    } else first = { control, place: control.getBoundingClientRect() }
  }

  /** Nor does it move the focus, or Enter would go on to press what the click could not. */
  function onPress(press: MouseEvent): void {
    const control = controlAt(press)
    if (control !== first?.control && isEcho(press, control)) press.preventDefault()
  }

  window.addEventListener('mousedown', onPress, { capture: true, signal })
  window.addEventListener('click', onClick, { capture: true, signal })
}

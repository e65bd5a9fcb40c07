import { inDialog } from '../focus'
import { goBack } from '../visits/visits'

const BACK_BUTTON = 3

/** Alt+Left and the mouse's back button go back from any screen, but not from under a question. */
export function listenForBack(): void {
  const back = (input: Event) => {
    input.preventDefault()
    if (!inDialog()) goBack()
  }
  addEventListener('mouseup', (click) => click.button === BACK_BUTTON && back(click))
  addEventListener('keydown', (press) => {
    if (press.key !== 'ArrowLeft' || !press.altKey || press.repeat) return
    // On a Mac it moves back a word.
    const editing = navigator.userAgent.includes('Mac') && press.target instanceof HTMLInputElement
    if (!editing) back(press)
  })
}

import { ECHO_MS, handlerFor } from '../keys'
import { isDirection, type PadButton } from './buttons'
import { controls, controlsFor, focused, personInFront, personOf } from './controls'
import { sendKey, workField } from './fields'
import { choose, followOffer, forgetChoice, isRash, land, neighbour, steer } from './steering'

/** Even a steady beat must not carry on through an end card, so that takes a longer pause. */
const PAUSE_MS = 800

let lastA: { at: number; playsOn: boolean } | undefined

/** Whether a pad has no say in what is in front, because that is somebody else's. */
export const mustWait = (holder: string | undefined) => !mayUse(holder, personInFront())

const mayUse = (holder?: string, person?: string) => !holder || !person || holder === person

const controlsOf = (holder?: string) => controls().filter((each) => mayUse(holder, personOf(each)))

function click(control: HTMLElement): true {
  if (!control.matches('[data-repeats]')) forgetChoice()
  control.click()
  return true
}

function pressFocused(holder: string | undefined, now: number): boolean {
  let control = focused()
  // Another pad has been steered to a backer's control, and play does not wait for that.
  if (control && !mayUse(holder, personOf(control))) control = controlsFor('A')[0]

  // A run of quick presses plays on, but does not press whatever else comes up under it.
  const playsOn = control?.matches('[data-pad~=A], [data-repeats]') === true
  const isEcho =
    lastA && now - lastA.at < (control ? ECHO_MS : PAUSE_MS) && !(playsOn && lastA.playsOn)
  lastA = { at: now, playsOn }
  if (isEcho) return false

  // An end card or a choice of rewards takes one A to light a control, and another to press it.
  if (!control) land(controlsOf(holder))
  else if (isRash(control)) neighbour(control, 'Left', controlsOf(holder))?.focus()
  else return click(control)
  return false
}

function pressShortcut(button: PadButton, holder: string | undefined): boolean {
  const handler = !mustWait(holder) && handlerFor(({ pad }) => pad.some((own) => own === button))
  if (handler) {
    handler.act(button)
    return false
  }
  const all = controlsFor(button).filter((each) => !each.matches('.danger'))
  const own = all.find((each) => [undefined, holder ?? personInFront()].includes(personOf(each)))
  if (own) {
    // Someone backing a side leaves the player's choice as it is.
    if (mustWait(holder)) own.click()
    else click(own)
    return true
  }
  if (holder || all.length === 0) return false
  // These are other people's. With several, the focus goes round them and A says which was meant.
  if (all.length === 1) return click(all[0]!)
  choose(all[(all.indexOf(focused()!) + 1) % all.length]!)
  return false
}

/** Says whether it clicked something. */
function respond(button: PadButton, holder: string | undefined, now: number): boolean {
  if (!mustWait(holder)) {
    if (button !== 'A') lastA = undefined
    if (workField(button)) return false
    followOffer()
    if (button === 'A') return pressFocused(holder, now)
    if (isDirection(button)) steer(button, controlsOf(holder))
  }
  return button !== 'A' && !isDirection(button) && pressShortcut(button, holder)
}

/** Does what a pad's button means here. `holder` is the person who has claimed the pad. */
export function press(button: PadButton, holder: string | undefined, now: number): void {
  if (!respond(button, holder, now)) sendKey()
}

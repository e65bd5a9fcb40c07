import { inFront } from '../../focus'
import type { Direction } from './buttons'
import { controlsFor, focused } from './controls'
import { nearest } from './nearest'

/** The control that a pad was last steered to, and so was chosen on purpose. */
let chosen: Element | undefined

export const isChosen = (control: Element | undefined) => !!control && control === chosen
export const forgetChoice = () => void (chosen = undefined)

/** Whether A would press a danger button that nobody chose, such as one that a question opened on. */
export const isRash = (control: Element) => control.matches('.danger') && !isChosen(control)

export function choose(control: HTMLElement): void {
  control.focus()
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  chosen = control
}

/** Unless someone has steered it elsewhere, the focus rests on the control on offer. */
export function followOffer(): void {
  if (isChosen(focused()) || document.querySelector('[role=menu]')) return
  const [offer] = controlsFor('A')
  if (offer && offer !== document.activeElement) offer.focus()
}

/** Gives the focus to the main control, or to the first after the heading that has it. */
export function land(among: readonly HTMLElement[]): void {
  const safe = among.filter((control) => !control.matches('.danger'))
  const start = document.activeElement ?? document.body
  const control =
    safe.find((each) => each.matches('.primary, [data-next]')) ??
    safe.find((each) => start.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_FOLLOWING) ??
    safe[0]
  if (control) choose(control)
}

export function neighbour(from: HTMLElement, way: Direction, among: readonly HTMLElement[]) {
  const others = among.filter((control) => control !== from)
  const boxes = others.map((control) => control.getBoundingClientRect())
  return others[nearest(from.getBoundingClientRect(), way, boxes)]
}

/** Past the last control there may be more to read. */
function scroll(from: Element, way: Direction): void {
  const top = { Up: -1, Down: 1, Left: 0, Right: 0 }[way] * (innerHeight / 3)
  for (let part: Element | null = from; part; part = part.parentElement) {
    if (getComputedStyle(part).overflowY === 'auto') part.scrollBy({ top })
    if (part === inFront()) return
  }
}

export function steer(way: Direction, among: readonly HTMLElement[]): void {
  const from = focused()
  if (!from) return land(among)
  const next = neighbour(from, way, among)
  if (next) choose(next)
  else scroll(from, way)
}

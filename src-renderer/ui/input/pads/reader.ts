import { BUTTONS, isDirection, type Direction, type PadButton } from './buttons'

/** A stick or trigger goes on past the one and off under the other, so a tremble is one press. */
const ON = 0.65
const OFF = 0.4

const REPEAT_AFTER_MS = 400
const REPEAT_EVERY_MS = 120

type Reading = Pick<Gamepad, 'buttons' | 'axes'>

const isDown = (level: number, wasDown: boolean) => level > (wasDown ? OFF : ON)

function leanOf(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'Left' : 'Right'
  return y < 0 ? 'Up' : 'Down'
}

/**
 * Turns the readings of one pad into presses. A button or the left stick must come back before it
 * counts again. Only the D-pad repeats when held, and it only ever moves the focus.
 */
export class PadReader {
  // Everything starts as held, so that the press which wakes a pad plays nothing.
  #held = BUTTONS.map(() => true)
  #leaning = true
  #repeat?: { button: Direction; at: number }

  read({ buttons, axes: [x = 0, y = 0] }: Reading, now: number): PadButton[] {
    const before = this.#held
    this.#held = before.map((was, place) => {
      const { value = 0, pressed = false } = buttons[place] ?? {}
      return isDown(value || Number(pressed), was)
    })
    const presses = BUTTONS.filter((_, place) => this.#held[place] && !before[place])

    const latest = presses[0]
    if (latest)
      this.#repeat = isDirection(latest) ? { button: latest, at: now + REPEAT_AFTER_MS } : undefined
    else if (this.#repeat && this.#held[BUTTONS.indexOf(this.#repeat.button)]) {
      if (now >= this.#repeat.at) {
        presses.push(this.#repeat.button)
        this.#repeat.at = now + REPEAT_EVERY_MS
      }
    }

    const wasLeaning = this.#leaning
    this.#leaning = isDown(Math.hypot(x, y), wasLeaning)
    if (this.#leaning && !wasLeaning) presses.push(leanOf(x, y))
    return presses
  }
}

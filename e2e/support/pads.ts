import { BUTTONS } from '../../src-renderer/ui/input/pads/buttons'
import { expect } from './app'

/** Stands in for the system's pads. Each reading takes one step of a script, so no press is missed or timed. */
function standIn() {
  const slots = [null, null, null, null]
  const script = []
  window.pads = { slots, script, reads: 0, rumbles: [] }
  navigator.getGamepads = () => {
    window.pads.reads++
    script.shift()?.()
    return slots
  }
}

export class Pad {
  constructor(
    private app,
    readonly index,
    private kind = {},
  ) {}

  /** Also needed after a restart or a reload. */
  async plugIn() {
    const { page } = this.app
    if (!(await page.evaluate(() => 'pads' in window))) await page.evaluate(standIn)
    await page.evaluate(
      ([index, kind]) => {
        window.pads.slots[index] = {
          index,
          id: 'Pad (STANDARD GAMEPAD Vendor: 045e Product: 028e)',
          mapping: 'standard',
          connected: true,
          axes: [0, 0, 0, 0],
          buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
          vibrationActuator: { playEffect: async () => window.pads.rumbles.push(index) },
          ...kind,
        }
        dispatchEvent(new Event('gamepadconnected'))
        window.pads.script.push(() => {})
      },
      [this.index, this.kind],
    )
    await this.read()
    return this
  }

  /** Waits until the app has read every step of the script. */
  private read() {
    return this.app.page.waitForFunction(() => window.pads.script.length === 0)
  }

  unplug() {
    return this.app.page.evaluate((index) => {
      window.pads.slots[index] = null
      dispatchEvent(new Event('gamepaddisconnected'))
    }, this.index)
  }

  /** Puts a button at each of these levels, for a reading each. */
  async set(button, ...levels) {
    await this.app.page.evaluate(
      ([index, place, levels]) => {
        const { buttons } = window.pads.slots[index]
        const steps = levels.map((value) => () => (buttons[place] = { pressed: value > 0, value }))
        window.pads.script.push(...steps)
      },
      [this.index, BUTTONS.indexOf(button), levels],
    )
    await this.read()
  }

  press(button) {
    return this.set(button, 1, 0)
  }

  /** Presses A, after long enough that it is no second press. */
  async confirm() {
    await this.app.page.waitForTimeout(400)
    await this.press('A')
  }

  /** Presses a button that makes a move, and waits for that. */
  move(button) {
    return this.app.move(() => this.press(button))
  }

  /** Walks the focus to a control with the D-pad, as a person would: towards it, and never the same wrong way twice. */
  async reach(control) {
    for (let steps = 0; steps < 40; steps++) {
      const way = await control.evaluate((goal, first) => {
        const from = document.activeElement
        if (from === goal) return null
        if (first) window.pads.tried = new Map()
        const [a, b] = [from, goal].map((each) => each.getBoundingClientRect())
        const gains = {
          Right: b.left - a.right,
          Left: a.left - b.right,
          Down: 4 * (b.top - a.bottom),
          Up: 4 * (a.top - b.bottom),
        }
        const tries = window.pads.tried.get(from) ?? 0
        window.pads.tried.set(from, tries + 1)
        return Object.keys(gains).sort((x, y) => gains[y] - gains[x])[tries % 4]
      }, steps === 0)
      if (!way) break
      await this.press(way)
    }
    await expect(control).toBeFocused()
  }

  async use(control) {
    await this.reach(control)
    await this.confirm()
  }

  async claim(name) {
    await this.press('Select')
    const dialog = this.app.page.getByRole('dialog', { name: 'Whose pad is this?' })
    await this.use(dialog.getByRole('button', { name }))
    await expect(dialog).toBeHidden()
  }
}

export const plugIn = (app, index = 0, kind = {}) => new Pad(app, index, kind).plugIn()

/** The pads that have rumbled since this was last asked. */
export const rumbles = (app) => app.page.evaluate(() => window.pads.rumbles.splice(0))

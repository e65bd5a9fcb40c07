import { once } from 'node:events'
import { mkdtempSync, realpathSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import {
  _electron,
  test as base,
  expect,
  type ElectronApplication,
  type Page,
} from '@playwright/test'
import { answerPickers } from '../../scripts/pickers.js'
import { shiftClock } from './clock.cjs'
import { ROOT, isOnWayland } from './desktop'
import { USUAL_SIZE, emulateIfTooLarge, setPageSize } from './page-size'

const FIX_WORLD = join(import.meta.dirname, 'fix-world.cjs')

/** On Windows and macOS, a window that another covers would stop drawing. */
const SWITCHES = ['--disable-backgrounding-occluded-windows']

/** Local time, on the day after the releases' frozen clubs were filled. */
const STARTS_AT = new Date('2026-05-14T12:00').getTime()

/** The real app, built from the source, on a profile of its own, with the same dice and date every time. */
export class App {
  electron: ElectronApplication
  page: Page
  /** Everything that the page has thrown or logged as an error. */
  readonly errors = []
  private clockShift = STARTS_AT - Date.now()
  private launches = 0
  private size = USUAL_SIZE

  constructor(public profile) {}

  async launch(files = []) {
    this.electron = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      args: ['-r', FIX_WORLD, ROOT, ...SWITCHES, `--user-data-dir=${this.profile}`, ...files],
      env: {
        ...process.env,
        TEST_DICE: `launch ${++this.launches}`,
        TEST_CLOCK_SHIFT: `${this.clockShift}`,
      },
      colorScheme: null,
    })
    this.page = await this.electron.firstWindow()
    this.page.setDefaultTimeout(30_000)
    this.page.on('pageerror', (error) => this.errors.push(error.stack))
    this.page.on('console', (line) => line.type() === 'error' && this.errors.push(line.text()))
    await this.page.locator('[data-ready] main').waitFor()
    if (process.env.WAYLAND_DISPLAYS) expect(await isOnWayland(this), 'on Wayland').toBe(true)
    await emulateIfTooLarge(this, this.size)
    await this.shiftPageClock(this.clockShift)
    return this
  }

  private async shiftPageClock(by) {
    await this.page.addInitScript(shiftClock, by)
    await this.page.evaluate(shiftClock, by)
  }

  /** Moves the clock on, in the main process and the page, and for later launches. */
  async passTime(milliseconds) {
    this.clockShift += milliseconds
    await this.electron.evaluate(`(${shiftClock})(${milliseconds})`)
    await this.shiftPageClock(milliseconds)
  }

  /** Chooses the tosses, shuffles and games that begin from here on, whatever came before. */
  fixDice(seed) {
    return this.electron.evaluate((_, seed) => void (globalThis.dice = { seed, draws: 0 }), seed)
  }

  async quit() {
    await this.electron.close()
  }

  /** Ends it as a power cut would, with no chance to tidy up. */
  async kill() {
    const pid = await this.electron.evaluate(() => process.pid)
    const gone = once(this.electron.process(), 'exit')
    process.kill(pid, 'SIGKILL')
    await gone
  }

  async restart() {
    await this.quit()
    await this.launch()
  }

  /** Makes a call over the real bridge, and returns its result, refused or not. */
  attempt(name, input?) {
    return this.page.evaluate(([name, input]) => window.diceClub[name](input), [name, input])
  }

  async call(name, input?) {
    const result = await this.attempt(name, input)
    if (!result.ok) throw new Error(`${name} was refused: ${result.detail ?? result.message}`)
    return result.value
  }

  async set(settings) {
    await this.call('saveSettings', settings)
    await this.page.reload()
    await this.page.locator('[data-ready] main').waitFor()
  }

  async visit(path) {
    await this.page.evaluate((path) => (location.hash = path), path)
  }

  /** Gives the page this size, for later launches too. */
  resize(width, height) {
    this.size = { width, height }
    return setPageSize(this, this.size)
  }

  pickFile(path) {
    return answerPickers(this.electron, [path])
  }

  button(name) {
    return this.page.getByRole('button', { name }).or(this.page.getByRole('link', { name }))
  }

  /** Picks a way from the page's Share menu, for one of its tables or else the one that is ticked. */
  async share(way, table?) {
    await this.button('Share').click()
    if (table) await this.page.getByRole('menuitemradio', { name: table }).click()
    await this.page.getByRole('menuitem', { name: way }).click()
  }

  /** The game on the screen, as the main process has it. */
  async game() {
    await this.page.locator('.game-screen[data-position]').waitFor()
    return this.call('openGame', { game: Number(this.page.url().match(/game\/(\d+)/)[1]) })
  }

  /** Does something that makes a move, and waits until the move has been played out. */
  async move(action) {
    const screen = this.page.locator('.game-screen[aria-busy=false][data-position]')
    const before = await screen.getAttribute('data-position')
    await action()
    await screen.and(this.page.locator(`:not([data-position="${before}"])`)).waitFor()
  }

  /** Shift goes before a digit, which would be taken for a slip if it came straight after itself. */
  press(key) {
    return this.move(async () => {
      if (/^\d$/.test(key)) await this.page.keyboard.press('Shift')
      await this.page.keyboard.press(key)
    })
  }
}

export const test = base.extend<{ folder: string; app: App }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  folder: async ({}, use) => {
    // On macOS the temporary folder is behind a link, and the app names the real one.
    const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'dice-club-')))
    await use(folder)
    // On Windows the app's helpers hold their files for a moment after it has gone.
    await rm(folder, { recursive: true, force: true, maxRetries: 10 })
  },

  /** The app on an empty profile, with animation off. Any error on its page fails the test. */
  app: async ({ folder }, use, info) => {
    const app = await new App(join(folder, 'profile')).launch()
    // Handed straight to the page's store, which is quicker than the reload in `set`.
    await app.page.evaluate(
      (settings) => {
        const { $pinia } = document.querySelector('#app').__vue_app__.config.globalProperties
        $pinia.state.value.settings.current = settings
      },
      await app.call('saveSettings', { speed: 'instant', muted: true }),
    )
    await use(app)
    if (info.status !== info.expectedStatus)
      await app.page.screenshot({ path: info.outputPath('failure.png') }).catch(() => {})
    await app.quit()
    expect(app.errors).toEqual([])
  },
})

export { expect }

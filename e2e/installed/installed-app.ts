import { execFileSync } from 'node:child_process'
import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startDebuggable } from '../../scripts/debuggable.js'
import { App, expect, test as base } from '../support/app'
import { playRunOut, setUpRun } from '../support/hero-run'
import { playMatchOut, setUpMatch } from '../support/tennis'

export const ROOT = join(import.meta.dirname, '../..')
const DIST = join(ROOT, 'dist')

export const packageEnding = (ending) =>
  join(
    DIST,
    readdirSync(DIST).find((name) => name.endsWith(ending)),
  )

/** Runs a program to its end and gives its output. It throws if the program fails. */
export const run = ([program, ...args], options = {}) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options })

/** Chromium refuses to start its sandbox as root. */
export const AS_ROOT = process.getuid?.() === 0

/** The app as a player has it, started by its command. */
class InstalledApp extends App {
  started
  attached

  async open(command, options) {
    // In a process group of its own, so that a failed check can end all that it started.
    this.started = await startDebuggable(command, { ...options, detached: true })
    this.attached = await this.started.attach()
    this.page = this.attached.page
    this.page.setDefaultTimeout(30_000)
    this.page.on('pageerror', (error) => this.errors.push(error.stack))
    await this.page.locator('main').waitFor()
  }

  async quit() {
    expect(await this.attached.close(), this.started.said()).toBe(0)
  }

  abandon() {
    const child = this.started?.child
    if (child?.exitCode === null && !child.signalCode) process.kill(-child.pid, 'SIGKILL')
  }

  /** The computer thinks in the search thread, so these also prove that it was packed. */
  async playTennis() {
    await this.set({ speed: 'instant', muted: true })
    await setUpMatch(this, ['Ann', 'Champion (computer)'])
    await playMatchOut(this)
    await this.visit('/')
  }

  async playHeroRun() {
    const [first, second] = (await this.call('catalogue')).ruleSets[0].heroes
    await setUpRun(this, [
      ['Ann', first.name],
      ['Champion (computer)', second.name],
    ])
    await playRunOut(this)
    await this.visit('/')
  }
}

export const test = base.extend({
  installed: async ({ folder }, use) => {
    const app = new InstalledApp(join(folder, 'profile'))
    await use(app)
    app.abandon()
    expect(app.errors).toEqual([])
  },
})

/** Runs `replay` and `advise` on a file in `options.cwd`, and `replay` on one that is cut short. */
export function expectCommandsToWork(command, options) {
  const record = JSON.stringify({
    version: 1,
    game: 'tennis',
    setup: { format: 'game', rules: 'basic', players: ['Ann', 'Bo'] },
    moves: [{ serve: 8, roll: 1 }],
  })
  writeFileSync(join(options.cwd, 'game.json'), record)
  writeFileSync(join(options.cwd, 'cut.json'), record.slice(0, -9))
  const answer = (name) => JSON.parse(run([...command, name, 'game.json'], options))

  expect(answer('replay')).toMatchObject({ winner: null, points: [0, 1] })
  expect(answer('advise').moves[0]).toMatchObject({ move: { serve: expect.any(Number) } })
  expect(() => run([...command, 'replay', 'cut.json'], options)).toThrow(/cut short/)
}

export const textOf = (...path) => readFileSync(join(...path), 'utf8')

export { expect }

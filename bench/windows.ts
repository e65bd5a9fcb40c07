import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron, type ElectronApplication, type Page } from '@playwright/test'
import type { Bridge } from '#shared/bridge'
import type { Answer, CallName, Input } from '#shared/contract'
import { must, type Result } from '#shared/result'
import type { Preferences } from '#shared/settings'
import { sandboxArgs } from '../scripts/setup/electron.js'
import { BUILT, ELECTRON, ROOT, newFolder } from './places'

declare global {
  interface Window {
    readonly diceClub: Bridge
    /** The baseline's one call. */
    commitRow(text: string): Promise<number>
  }
}

export const APP = ROOT
export const BASELINE = join(BUILT, 'baseline.cjs')

/** Both windows are drawn in software, whatever the machine has. */
export const argumentsFor = (program: string, profile: string) => [
  program,
  `--user-data-dir=${profile}`,
  '--disable-gpu',
  ...sandboxArgs(),
]

/** Electron's own list leaves out the zygotes, which hold a share of every page forked from them. */
function familyOf(pid: number): number[] {
  const parents = execFileSync('ps', ['-eo', 'pid=,ppid='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
  const from = (parent: number): number[] => [
    parent,
    ...parents.flatMap(([id, of]) => (of === parent ? from(id!) : [])),
  ]
  return from(pid)
}

const shareOf = (pid: number) =>
  Number(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8').match(/^Pss:\s+(\d+)/m)?.[1] ?? 0)

/** The app or the baseline, running under Playwright. */
export class Running {
  private constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
  ) {}

  static async open(program: string, profile = newFolder()): Promise<Running> {
    const args = argumentsFor(program, profile)
    const electron = await _electron.launch({ executablePath: ELECTRON, args })
    const page = await electron.firstWindow()
    await page.waitForSelector('main')
    return new Running(electron, page)
  }

  /** Makes a call from the page, and times it there. */
  async time<Name extends CallName>(name: Name, input?: Input<Name>) {
    const { result, took } = await this.page.evaluate(
      async ({ name, input }) => {
        const start = performance.now()
        const result: unknown = await window.diceClub[name](input as never)
        return { result, took: performance.now() - start }
      },
      { name: name as CallName, input: input as unknown },
    )
    return { answer: must(result as Result<Answer<Name>>), took }
  }

  async call<Name extends CallName>(name: Name, input?: Input<Name>): Promise<Answer<Name>> {
    return (await this.time(name, input)).answer
  }

  async prefer(preferences: Partial<Preferences>): Promise<void> {
    await this.call('saveSettings', preferences)
    await this.page.reload()
    await this.page.waitForSelector('main')
  }

  /**
   * Bytes, over all of its processes. Linux can say what share of each shared page is theirs;
   * elsewhere those are counted once for each process.
   */
  async memory(): Promise<number> {
    const kilobytes =
      process.platform === 'linux'
        ? familyOf(await this.electron.evaluate(() => process.pid)).map(shareOf)
        : await this.electron.evaluate(({ app }) =>
            app.getAppMetrics().map(({ memory }) => memory.workingSetSize),
          )
    return 1024 * kilobytes.reduce((sum, each) => sum + each)
  }

  close(): Promise<void> {
    return this.electron.close()
  }
}

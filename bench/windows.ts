import { join } from 'node:path'
import { _electron, type ElectronApplication, type Page } from '@playwright/test'
import type { Bridge } from '#shared/bridge'
import type { Answer, CallName, Input } from '#shared/contract'
import { must, type Result } from '#shared/result'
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
    // Or whatever is timed first would share the machine with the end of the launch.
    await page.waitForTimeout(1000)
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

  close(): Promise<void> {
    return this.electron.close()
  }
}

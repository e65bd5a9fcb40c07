import { execFileSync, spawn, type ChildProcess } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Answer, CallName, Input } from '#shared/contract'
import { must, type Result } from '#shared/result'
import type { Orders } from './driver'
import { firstPaint } from './page/frames'
import { BUILT, ELECTRON, newFolder } from './places'
import { argumentsFor } from './windows'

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

/**
 * The app or the baseline with no debugger attached, as a player has it. Playwright's would slow
 * the launch, and keep what the page has done with.
 */
export class Unwatched {
  readonly startedAt = Date.now()
  readonly #child: ChildProcess
  readonly #ended: Promise<unknown>
  readonly #answers = new EventEmitter()
  #orders = 0

  constructor(program: string, profile = newFolder()) {
    const args = ['-r', join(BUILT, 'driver.cjs'), ...argumentsFor(program, profile)]
    this.#child = spawn(ELECTRON, args, { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] })
    this.#child.on('message', (answer: { id: string }) => this.#answers.emit(answer.id, answer))
    this.#ended = once(this.#child, 'exit')
    const stop = () => this.#child.kill()
    process.once('exit', stop)
    void this.#ended.then(() => process.off('exit', stop))
  }

  static async open(program: string, profile?: string): Promise<Unwatched> {
    const opened = new Unwatched(program, profile)
    await opened.evaluate(firstPaint)
    return opened
  }

  async #order<Name extends keyof Orders>(name: Name, input?: string) {
    const id = String(++this.#orders)
    this.#child.send([name, input, id])
    const ended = this.#ended.then(() => [{ error: `The window closed during ${name}` }])
    const [{ value, error }] = await Promise.race([once(this.#answers, id), ended])
    if (error) throw new Error(error)
    return value as Awaited<ReturnType<Orders[Name]>>
  }

  /** Runs a function in the page. It is sent as text, so it must stand alone. */
  evaluate<Given extends unknown[], Out>(work: (...given: Given) => Out, ...given: Given) {
    return this.#order('evaluate', `(${work})(...${JSON.stringify(given)})`) as Promise<
      Awaited<Out>
    >
  }

  async call<Name extends CallName>(name: Name, input?: Input<Name>): Promise<Answer<Name>> {
    const call = `window.diceClub.${name}(${JSON.stringify(input) ?? ''})`
    return must((await this.#order('evaluate', call)) as Result<Answer<Name>>)
  }

  async collectGarbage(): Promise<void> {
    await this.#order('collectGarbage')
  }

  /**
   * Bytes, over all of its processes. Linux can say what share of each shared page is theirs;
   * elsewhere those are counted once for each process.
   */
  async memory(): Promise<number> {
    const kilobytes =
      process.platform === 'linux'
        ? familyOf(this.#child.pid!).map(shareOf)
        : await this.#order('workingSets')
    return 1024 * kilobytes.reduce((sum, each) => sum + each)
  }

  async close(): Promise<void> {
    this.#child.send(['quit'])
    await this.#ended
  }
}

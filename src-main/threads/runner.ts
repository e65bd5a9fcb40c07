import { Worker, type WorkerOptions } from 'node:worker_threads'
import type { OnProgress } from '#shared/progress'
import { Refused, type RefusalCode } from '#shared/result'

export type Jobs = Record<string, (input: never, onProgress: OnProgress) => unknown>

export interface Runner<Of extends Jobs> {
  run<Name extends keyof Of & string>(
    name: Name,
    input: Parameters<Of[Name]>[0],
    onProgress?: OnProgress,
  ): Promise<Awaited<ReturnType<Of[Name]>>>
  /** Says that the thread is done with. Any jobs are stopped, and refused with `cancelled`. */
  cancel(): void
  /** Whether any job is unanswered. */
  readonly busy: boolean
}

export interface Request {
  readonly id: number
  readonly name: string
  readonly input: unknown
}

export type Reply = { readonly id: number } & (
  | { readonly progress: number }
  | { readonly value: unknown }
  | { readonly refusal: RefusalCode; readonly message: string }
  | {
      readonly error: { readonly message: string; readonly stack?: string; readonly code?: string }
    }
)

interface Waiting {
  resolve(value: never): void
  reject(error: Error): void
  onProgress?: OnProgress
}

interface Options extends WorkerOptions {
  /** How long an unused thread is kept. */
  readonly idleMs: number
  /** The same, once it is said to be done with. */
  readonly graceMs?: number
}

/** Runs jobs in a thread that is started when first needed, and let go when it is not. */
export function threadRunner<Of extends Jobs>(
  script: string,
  { idleMs, graceMs = idleMs, ...options }: Options,
): Runner<Of> {
  const waiting = new Map<number, Waiting>()
  let worker: Worker | undefined
  let idle: NodeJS.Timeout | undefined
  let lastId = 0

  function stop(reason: Error): void {
    clearTimeout(idle)
    void worker?.removeAllListeners('message').terminate()
    worker = undefined
    for (const job of waiting.values()) job.reject(reason)
    waiting.clear()
  }

  function receive(reply: Reply): void {
    const job = waiting.get(reply.id)!
    if ('progress' in reply) return job.onProgress?.(reply.progress)
    waiting.delete(reply.id)
    if ('value' in reply) job.resolve(reply.value as never)
    else if ('refusal' in reply) job.reject(new Refused(reply.refusal, reply.message))
    else job.reject(Object.assign(new Error(), reply.error))
    stopWhenIdle()
  }

  function stopWhenIdle(afterMs = idleMs): void {
    clearTimeout(idle)
    if (waiting.size === 0)
      idle = setTimeout(() => stop(new Error('The worker was idle')), afterMs).unref()
  }

  function start(): Worker {
    const thread = new Worker(script, options)
    thread.on('message', receive)
    const fail = (cause: unknown) =>
      thread === worker && stop(cause instanceof Error ? cause : new Error(String(cause)))
    thread.on('error', fail)
    // A reply that cannot be read does not say whose it was, so every job has to fail.
    thread.on('messageerror', fail)
    thread.on('exit', () => fail('The worker stopped unexpectedly'))
    return thread
  }

  return {
    run: (name, input, onProgress) =>
      new Promise((resolve, reject) => {
        worker ??= start()
        try {
          worker.postMessage({ id: ++lastId, name, input } satisfies Request)
          waiting.set(lastId, { resolve, reject, onProgress })
        } finally {
          stopWhenIdle()
        }
      }),
    get busy() {
      return waiting.size > 0
    },
    cancel() {
      if (waiting.size > 0) stop(new Refused('cancelled', 'That was cancelled'))
      else stopWhenIdle(graceMs)
    },
  }
}

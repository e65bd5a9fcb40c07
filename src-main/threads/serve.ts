import { parentPort } from 'node:worker_threads'
import { Refused } from '#shared/result'
import type { Jobs, Reply, Request } from './runner'

/** The thread's end of a `threadRunner`. */
export function serve(jobs: Jobs): void {
  const send = (reply: Reply) => parentPort!.postMessage(reply)
  parentPort!.on('message', async ({ id, name, input }: Request) => {
    let told = -1
    const onProgress = (done: number) => {
      const percent = Math.floor(done * 100)
      if (percent !== told) send({ id, progress: (told = percent) / 100 })
    }
    try {
      send({ id, value: await jobs[name]!(input as never, onProgress) })
    } catch (thrown) {
      if (thrown instanceof Refused)
        return send({ id, refusal: thrown.code, message: thrown.message })
      // An error's own fields, such as SQLite's code, would not survive the crossing.
      const { message = String(thrown), stack, code } = Object(thrown)
      send({ id, error: { message, stack, code } })
    }
  })
  // A request that cannot be read has no id to answer to. Ending the thread answers them all.
  parentPort!.on('messageerror', (error) => {
    throw error
  })
}

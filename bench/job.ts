import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { nodeEnv } from '../scripts/setup/electron.js'
import type { Jobs } from './jobs'
import { BUILT, ELECTRON } from './places'

/** Runs a job in a new process, so that it starts cold, on the Node that the app runs on. */
export async function job<Name extends keyof Jobs>(
  name: Name,
  ...input: Parameters<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const { stdout } = await promisify(execFile)(
    ELECTRON,
    [join(BUILT, 'jobs.cjs'), name, JSON.stringify(input)],
    { env: nodeEnv() },
  )
  return JSON.parse(stdout)
}

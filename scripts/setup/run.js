import { spawn, spawnSync } from 'node:child_process'
import { delimiter, join } from 'node:path'
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** A failure that the person running the script can mend: shown without a stack trace. */
export class SetupError extends Error {}

/**
 * Progress goes to standard error, because standard output belongs to the commands' results.
 * @param {string} message
 */
export function say(message) {
  process.stderr.write(`${message}\n`)
}

/** @param {string} program */
export function onPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((dir) => existsSync(join(dir, program)))
}

export const isRoot = () => process.getuid?.() === 0

/**
 * Runs a set-up step to its end, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function step(program, args, options) {
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: ['ignore', 2, 2],
    ...options,
  })
  if (status !== 0) {
    throw new SetupError(
      `"${[program, ...args].join(' ')}" failed${error ? `: ${error.message}` : '.'}`,
    )
  }
}

/**
 * Runs a program in the foreground, passing on the signals that would end this script.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>} its exit status
 */
export function foreground([program = '', ...args], options) {
  const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options })
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) {
    process.on(signal, () => child.kill(signal))
  }
  return new Promise((resolve, reject) => {
    child.on('error', (error) =>
      reject(new SetupError(`Could not run ${program}: ${error.message}`)),
    )
    child.on('exit', (status) => resolve(status ?? 1))
  })
}

/** @param {() => Promise<number | void> | number | void} script returns its exit status */
export async function main(script) {
  try {
    process.exit((await script()) ?? 0)
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    say(error.message)
    process.exit(1)
  }
}

import { createHash } from 'node:crypto'
import { existsSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './run.js'

/**
 * @param {string} path relative to the project
 * @returns {string[]}
 */
function filesIn(path) {
  const full = join(ROOT, path)
  if (!existsSync(full)) return []
  if (!statSync(full).isDirectory()) return [path]
  return readdirSync(full)
    .sort()
    .flatMap((name) => filesIn(join(path, name)))
}

/**
 * Does some work unless it was last finished with the same inputs. The stamp lives among the
 * work's results, so that deleting those has the work done again.
 * @param {string} stamp
 * @param {string[]} inputs files and folders
 * @param {() => void} work
 */
export function whenChanged(stamp, inputs, work) {
  const hash = createHash('sha256')
  for (const file of inputs.flatMap(filesIn).filter((name) => !/\.test\.\w+$/.test(name))) {
    hash.update(file).update(readFileSync(join(ROOT, file)))
  }
  const digest = hash.digest('hex')
  const file = join(ROOT, stamp)
  if (existsSync(file) && readFileSync(file, 'utf8') === digest) return
  rmSync(file, { force: true })
  work()
  writeFileSync(file, digest)
}

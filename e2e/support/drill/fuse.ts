import { once } from 'node:events'
import { ROOT } from '../desktop'

/**
 * Counts the statements that change the club, BEGIN and COMMIT among them, during the calls that
 * are made through `burn`. The main process kills itself straight after the one that is named.
 */
export async function layFuse(app) {
  const gone = once(app.electron.process(), 'exit')
  await app.electron.evaluate((_, root) => {
    const require = process.getBuiltinModule('module').createRequire(`${root}/`)
    const db = require('better-sqlite3')(':memory:')
    const statement = Object.getPrototypeOf(db.prepare('SELECT 1'))
    db.close()
    const { run } = statement
    statement.run = function (...values) {
      const result = run.apply(this, values)
      const { fuse } = globalThis
      if (fuse && ++fuse.burnt === fuse.length) process.kill(process.pid, 'SIGKILL')
      return result
    }
  }, ROOT)

  /** Returns how many statements the call ran, if the app lives through it. */
  async function burn(call, length = -1) {
    await app.electron.evaluate(
      (_, length) => void (globalThis.fuse = { burnt: 0, length }),
      length,
    )
    await call()
    return app.electron.evaluate(() => {
      const { burnt } = globalThis.fuse
      globalThis.fuse = undefined
      return burnt
    })
  }
  return { gone, burn }
}

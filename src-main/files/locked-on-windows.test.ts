import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { openClub } from '../testing/club'

const HOLDER = `const [path, ready] = process.argv.slice(1)
  fs.openSync(path, 'r')
  fs.writeFileSync(ready, '')
  setInterval(() => {}, 1000)`

/** A table that a second program has open, and a way to end that program. */
async function heldTable() {
  const club = openClub()
  const path = (club.world.picked = join(club.folder, 'wins.csv'))
  const ready = join(club.folder, 'ready')
  writeFileSync(path, 'as it was')
  const holder = spawn(process.execPath, ['-e', HOLDER, path, ready], { stdio: 'ignore' })
  const gone = once(holder, 'exit')
  const letGo = async () => void (holder.kill(), await gone)
  onTestFinished(letGo)
  await vi.waitUntil(() => existsSync(ready), { timeout: 60_000 })
  return { ...club, letGo, text: () => readFileSync(path, 'utf8') }
}

// Other systems replace a file that is open. `npm run test:windows` runs this on Linux.
describe.runIf(process.platform === 'win32')('a file that another program has open', () => {
  test('is named as such and left alone, and can be replaced once it is closed', async () => {
    const club = await heldTable()
    const table = { name: 'Wins', rows: [['Ann', 1]] }
    const message = await club.refused('disk-fault', 'exportTable', table)
    expect(message).toContain('wins.csv is open in another program')
    expect(club.text()).toBe('as it was')
    await club.letGo()
    await club.call('exportTable', table)
    expect(club.text()).toContain('Ann')
  })
})

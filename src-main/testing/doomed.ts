import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import Database from 'better-sqlite3'
import { setUpClub } from './set-up'
import { LOUDER, REBUILD, openWith } from './upgrade'

// A program that migrates or restores the club in a folder, and kills itself after so many steps.
const [task, folder, steps, backup] = process.argv.slice(2)

function dieAfter(left) {
  const STEPS = [
    [fs, ['renameSync', 'fsyncSync']],
    [Database.prototype, ['exec', 'close']],
  ]
  for (const [owner, names] of STEPS) {
    for (const name of names) {
      const real = owner[name]
      owner[name] = function (...values) {
        const result = real.apply(this, values)
        if (--left === 0) process.kill(process.pid, 'SIGKILL')
        return result
      }
    }
  }
  syncBuiltinESMExports()
}

if (task === 'migrate') {
  dieAfter(Number(steps))
  await openWith(folder, [REBUILD, LOUDER])
} else {
  const club = setUpClub(folder, 'doomed')
  // This one is only in the log when the restore begins.
  await club.call('addPlayers', { names: ['Latecomer'] })
  club.world.picked = backup
  await club.call('planRestore', { from: 'file' })
  dieAfter(Number(steps))
  await club.call('restorePlanned')
}

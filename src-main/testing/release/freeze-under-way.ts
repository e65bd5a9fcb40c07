import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { goOn } from './go-on'
import { leaveUnderWay } from './leave-under-way'
import { SURVEYED_AT } from './survey'
import { withClub } from './with-club'

/** Freezes a club in which much is under way, a backup of it, and how it all ends. */
export async function freezeUnderWay(folder) {
  mkdirSync(folder)
  const file = join(folder, 'club.sqlite')
  await withClub(async (club) => {
    await leaveUnderWay(club)
    club.world.picked = join(folder, 'backup.sqlite')
    await club.call('saveBackup')
    club.services.clubFile.close()
    copyFileSync(club.file, file)
  })
  const ended = await withClub((club) => {
    club.world.time = new Date(SURVEYED_AT).getTime()
    return goOn(club)
  }, file)
  writeFileSync(join(folder, 'endings.json'), `${JSON.stringify(ended)}\n`)
}

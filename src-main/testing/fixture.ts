import { copyFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { copyJobs } from '../club/backups/copy-jobs'
import { openClub, tempFolder } from './club'
import { SURVEYED_AT } from './release/survey'

export const FIXTURES = join(import.meta.dirname, '../../fixtures')

export const RELEASES = readdirSync(FIXTURES).filter((name) => name.startsWith('version-'))

/** A folder with a copy of a released club in it. */
export function folderWithFixture(from = 'version-1', name = 'club') {
  const folder = tempFolder()
  copyFileSync(join(FIXTURES, from, `${name}.sqlite`), join(folder, 'club.sqlite'))
  return folder
}

/** The same, already migrated, so that opening it makes no backup however many migrations there are. */
export function folderWithFilledClub() {
  const folder = folderWithFixture()
  copyJobs(join(folder, 'club.sqlite')).upgrade()
  return folder
}

/** A club with some of everything, on the day after it was made. */
export async function openFilledClub(folder = folderWithFilledClub(), seed = 'later') {
  const club = openClub({ folder, seed })
  club.world.time = new Date(SURVEYED_AT).getTime()
  await club.services.clubFile.ready
  return club
}

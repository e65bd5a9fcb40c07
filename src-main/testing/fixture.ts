import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { openClub, tempFolder } from './club'

export const FIXTURES = join(import.meta.dirname, '../../fixtures')

/** A folder with a copy of a released version's club in it. */
export function folderWithFixture(version = 1) {
  const folder = tempFolder()
  copyFileSync(join(FIXTURES, `version-${version}/club.sqlite`), join(folder, 'club.sqlite'))
  return folder
}

/** A club with some of everything, on the day after it was made. */
export async function openFilledClub(folder = folderWithFixture()) {
  const club = openClub({ folder, seed: 'later' })
  club.world.time = new Date('2026-05-14T23:00').getTime()
  await club.house.keeper.ready
  return club
}

import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { MIGRATIONS } from '../store/migrations'
import { fill } from './fill'
import { setUpClub } from './set-up'
import { survey } from './survey'

/** Writes the present version's club, what it shows, and a game file of each kind. */
export async function makeFixtures(fixtures) {
  const folder = join(fixtures, `version-${MIGRATIONS.length}`)
  if (existsSync(folder)) throw new Error(`${folder} is there already, and is never remade`)
  mkdirSync(folder)
  const club = setUpClub(mkdtempSync(join(tmpdir(), 'dice-club-')), 'fixture')
  for (const [kind, { id }] of Object.entries(await fill(club))) {
    club.world.picked = join(folder, `${kind}.json`)
    await club.call('exportGames', { game: id })
  }
  club.world.time = new Date('2026-05-14T23:00').getTime()
  writeFileSync(join(folder, 'survey.json'), `${JSON.stringify(await survey(club), null, 2)}\n`)
  club.house.keeper.close()
  copyFileSync(club.file, join(folder, 'club.sqlite'))
  rmSync(club.folder, { recursive: true })
}

import { createHash } from 'node:crypto'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { MIGRATIONS } from '../../store/migrations'
import { fill } from '../fill'
import { recordCommands } from './commands'
import { fillEvents } from './fill-events'
import { freezeUnderWay } from './freeze-under-way'
import { recordAdventures } from './record-adventures'
import { dailyRuns, recordRuns, rollsToCome } from './seeds'
import { SURVEYED_AT, lasting, survey } from './survey'
import { withClub } from './with-club'

export const checksumOf = (sql) => createHash('sha256').update(sql).digest('hex')

/** Freezes a club in a folder, beside what it shows. */
async function freeze(club, folder) {
  club.world.time = new Date(SURVEYED_AT).getTime()
  const shown = JSON.stringify(lasting(await survey(club)), null, 2)
  fs.mkdirSync(folder, { recursive: true })
  fs.writeFileSync(join(folder, 'survey.json'), `${shown}\n`)
  club.services.clubFile.close()
  fs.copyFileSync(club.file, join(folder, 'club.sqlite'))
}

const writeList = (file, list) =>
  fs.writeFileSync(file, `[\n${list.map((item) => JSON.stringify(item)).join(',\n')}\n]\n`)

async function freezeAdventures(folder) {
  fs.mkdirSync(folder)
  const runs = await withClub((club) => recordAdventures(club, join(folder, 'club.sqlite')))
  writeList(join(folder, 'runs.json'), runs)
}

/** Adds the next release's folder: what this version stores, and what that opens to. */
export async function makeFixtures(fixtures) {
  process.env.TZ = 'UTC'
  const released = fs.readdirSync(fixtures).filter((name) => name.startsWith('version-'))
  const folder = join(fixtures, `version-${released.length + 1}`)
  fs.mkdirSync(folder)
  const write = (name, list) => writeList(join(folder, `${name}.json`), list)

  const records = {}
  await withClub(async (club) => {
    for (const [kind, { id }] of Object.entries(await fill(club))) {
      club.world.picked = join(folder, `${kind}.json`)
      await club.call('exportGames', { game: id })
      records[kind] = JSON.parse(fs.readFileSync(club.world.picked, 'utf8'))
    }
    await freeze(club, folder)
  })
  await withClub(async (club) => {
    await fillEvents(club)
    await freeze(club, join(folder, 'events'))
  })
  await freezeAdventures(join(folder, 'adventures'))
  await freezeUnderWay(join(folder, 'under-way'))

  write('migrations', MIGRATIONS.map(checksumOf))
  write('runs', await withClub(recordRuns))
  write('daily', await withClub(dailyRuns))
  write('rolls', await withClub(rollsToCome, join(folder, 'club.sqlite')))
  write('commands', await withClub(({ world }) => recordCommands(records, world.picked)))
}

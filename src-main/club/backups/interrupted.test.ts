import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { using } from '../../store/database/copies'
import { connect } from '../../store/database/open'
import { bundled } from '../../testing/bundle'
import { openClub, rowsOf } from '../../testing/club'
import { folderWithFilledClub, folderWithFixture, openFilledClub } from '../../testing/fixture'
import { LOUDER, REBUILD, openWith } from '../../testing/upgrade'

let program

beforeAll(async () => {
  const built = await bundled('doomed')
  program = built.program
  return built.remove
})

/** The folders left by killing a task after each of its steps in turn. */
function* wrecksOf(task, start, backup = '') {
  for (let steps = 1; ; steps++) {
    const folder = start()
    const { status, stderr } = spawnSync(process.execPath, [
      program,
      task,
      folder,
      `${steps}`,
      backup,
    ])
    expect(`${stderr}`).toBe('')
    if (status === 0) return
    yield folder
  }
}

function soundRows(file) {
  const store = connect(file)
  return using(store.db, () => {
    expect(store.value('PRAGMA integrity_check')).toBe('ok')
    return JSON.stringify([store.value('PRAGMA user_version'), rowsOf(store)])
  })
}

async function upgraded(folder) {
  const clubFile = await openWith(folder, [REBUILD, LOUDER])
  clubFile.close()
  return soundRows(clubFile.world.file)
}

test("killed at each step of its migration, the first release's club is the old or the new, and upgrades next time", async () => {
  const old = soundRows(join(folderWithFixture(), 'club.sqlite'))
  const fresh = await upgraded(folderWithFixture())
  const seen = new Set()
  for (const folder of wrecksOf('migrate', folderWithFixture)) {
    const rows = soundRows(join(folder, 'club.sqlite'))
    seen.add(rows === old ? 'old' : rows === fresh ? 'new' : 'a mixture')
    expect((await upgraded(folder)) === fresh).toBe(true)
  }
  expect([...seen]).toEqual(['old', 'new'])
})

test('killed at each step of a restore, the club is the old, or the new with the old backed up', async () => {
  const other = openClub()
  await other.call('addPlayers', { names: ['Visitor'] })
  await other.call('saveBackup')
  const own = await openFilledClub()
  await own.call('addPlayers', { names: ['Latecomer'] })
  const [old, fresh] = [own.file, other.file].map(soundRows)

  const seen = new Set()
  for (const folder of wrecksOf('restore', folderWithFilledClub, other.world.picked)) {
    const { file, services } = await openFilledClub(folder)
    expect(services.clubFile.trouble).toBeNull()
    const rows = soundRows(file)
    seen.add(rows === old ? 'old' : rows === fresh ? 'new' : 'a mixture')
    const kept = services.backupFolder.list().filter(({ kind }) => kind === 'before-restore')
    if (rows === fresh) expect(kept.map(({ path }) => soundRows(path) === old)).toEqual([true])
  }
  expect([...seen]).toEqual(['old', 'new'])
})

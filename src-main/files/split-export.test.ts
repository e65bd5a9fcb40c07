import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { openClub, tempFolder } from '../testing/club'
import { imported, record } from '../testing/files'

vi.mock('#shared/files', async (real) => ({ ...(await real()), MOST_FILE_BYTES: 900 }))

const BEFORE = { 'all.json': 'old', 'all-2.json': 'old 2' }

/** Exports seven games, three to a file, among the files of an earlier export. */
async function exportOver(replace) {
  const [club, folder] = [openClub(), tempFolder()]
  for (const id of [1, 2, 3, 4, 5, 6, 7]) await imported(club, record(['Zoë', 'Bo'], { id }))
  for (const [name, text] of Object.entries(BEFORE)) writeFileSync(join(folder, name), text)
  Object.assign(club.world, { picked: join(folder, 'all.json'), replace })
  const answer = await club.call('exportGames', {})
  const files = Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  )
  expect(club.world.asked).toEqual([[join(folder, 'all-2.json')]])
  return { answer, files }
}

test('a split export that may not replace one of its parts writes none', async () => {
  expect(await exportOver(false)).toEqual({ answer: null, files: BEFORE })
})

test('a split export replaces only its numbered parts, each under the limit', async () => {
  const { answer, files } = await exportOver(true)
  expect(answer.files).toEqual(['all-1.json', 'all-2.json', 'all-3.json'])
  expect([Object.keys(files).length, files['all.json']]).toEqual([4, 'old'])
  const parts = answer.files.map((name) => files[name])
  expect(parts.flatMap((text) => JSON.parse(text)).map(({ id }) => id)).toEqual([...'1234567'])
  for (const text of parts) expect(Buffer.byteLength(text)).toBeLessThanOrEqual(900)
})

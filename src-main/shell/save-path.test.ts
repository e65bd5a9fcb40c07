import { writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../testing/club'
import { savePath } from './save-path'

test.each([
  // typed, whether the dialog asks, the answer, saved as, asked about
  [['new'], false, false, 'new.csv', []],
  [['new.'], false, false, 'new.csv', []],
  [['NEW.CSV'], false, false, 'NEW.CSV', []],
  [['night 12.5'], false, false, 'night 12.5.csv', []],
  [['old.csv'], false, true, 'old.csv', ['old.csv']],
  [['old.csv'], true, false, 'old.csv', []],
  [['old'], false, true, 'old.csv', ['old.csv']],
  [['old'], true, true, 'old.csv', ['old.csv']],
  [['old', 'new'], false, false, 'new.csv', ['old.csv']],
  [['old'], false, false, undefined, ['old.csv']],
])('typing %j (the dialog asks: %s; replace: %s)', async (typed, pickAsks, yes, saved, about) => {
  const folder = tempFolder()
  writeFileSync(join(folder, 'old.csv'), '')
  const picks = typed.map((name) => join(folder, name))
  const asked = []
  async function mayReplace([path]) {
    asked.push(basename(path))
    return yes
  }
  const path = await savePath({ pick: async () => picks.shift(), pickAsks, mayReplace }, '', 'csv')
  expect([path, asked]).toEqual([saved && join(folder, saved), about])
})

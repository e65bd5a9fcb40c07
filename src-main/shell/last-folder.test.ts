import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../testing/club'
import { rememberFolder, startingFolder } from './last-folder'

test('a dialog starts where the last one ended, or in Documents if that has gone', () => {
  const [note, documents, stick] = [join(tempFolder(), 'note.json'), tempFolder(), tempFolder()]
  expect(startingFolder(note, documents)).toBe(documents)
  rememberFolder(note, stick)
  expect(startingFolder(note, documents)).toBe(stick)
  expect(startingFolder(note, stick, documents)).toBe(documents)
  expect(startingFolder(note, documents, join(stick, 'gone'))).toBe(stick)
  rmSync(stick, { recursive: true })
  expect(startingFolder(note, documents)).toBe(documents)
  for (const text of ['{"folder": "."}', '{"folder": 7}', 'null', '{']) {
    writeFileSync(note, text)
    expect(startingFolder(note, documents)).toBe(documents)
  }
})

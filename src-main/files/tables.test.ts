import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { openClub } from '../testing/club'
import { readWorkbook } from '../testing/workbook'
import { csvOf } from './csv'

const AWKWARD = ['=1+1', '6-4', '12:30', 'May 5', '007', '<b>', 'R&D "A"', 'TRUE']

async function saved(tables) {
  const club = openClub()
  await club.call('exportWorkbook', { name: 'Cup', tables })
  return readWorkbook(readFileSync(club.world.picked))
}

test('in a workbook, names and scores stay text and numbers stay numbers', async () => {
  const rows = [AWKWARD, [-16, 2.5, 0]]
  expect(await saved([{ name: 'Table', rows }])).toEqual({ Table: rows })
})

test('each worksheet gets a name that a spreadsheet allows', async () => {
  const names = ['A/B: [c]?', 'History', 'Table', 'table', '', 'x'.repeat(40)]
  const sheets = await saved(names.map((name) => ({ name, rows: [['Name']] })))
  expect(Object.keys(sheets)).toEqual([
    'A B   c',
    'History (2)',
    'Table',
    'table (4)',
    '(5)',
    'x'.repeat(26),
  ])
})

test.each(['12:30', '5 pm', 'May 5', '5-May', 'March 2020', '1,000', '(5)', '$5', '1 1/2', 'true'])(
  'a comma file marks %j as text',
  (text) => expect(csvOf([[text]])).toContain(`'${text}`),
)

test.each(['May', 'Marcus 5', '6-4 6-3', '2026-05-13 12:00', '45%'])(
  'a comma file leaves %j alone',
  (text) => expect(csvOf([[text]])).toBe(`\ufeff${text}\r\n`),
)

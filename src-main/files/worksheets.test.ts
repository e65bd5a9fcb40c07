import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { workbookOf } from './workbook'
import { worksheetsIn } from './worksheets'

const TEXT = 'Name;Paid\r\nZoë O’Neil;yes\r\n'

test.each([
  ['utf8', false],
  ['utf8', true],
  ['utf16-le', true],
  ['utf16-le', false],
  ['utf16-be', true],
  ['windows-1252', false],
])('text in %s is read, with a byte-order mark: %s', async (encoding, addBOM) => {
  const [{ text }] = await worksheetsIn('LIST.CSV', iconv.encode(TEXT, encoding, { addBOM }))
  expect(text).toBe(TEXT)
})

test("a workbook's worksheets are read as their cells would be copied", async () => {
  const bytes = await workbookOf([
    { name: 'Notes', rows: [['Bring dice']] },
    {
      name: 'Names',
      rows: [
        ['No', 'Name'],
        [1, 'Zoë'],
        [null, null],
        [2, '007'],
      ],
    },
  ])
  expect(await worksheetsIn('club.xlsx', bytes)).toEqual([
    { name: 'Notes', text: 'Bring dice\n' },
    { name: 'Names', text: 'No\tName\n1\tZoë\n\t\n2\t007\n' },
  ])
})

test.each([
  ['game.json', Buffer.from('{}'), 'not a .csv or .xlsx'],
  ['old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'Save it as one'],
  ['picture.csv', Buffer.alloc(64), 'not a .csv or .xlsx'],
  ['empty.csv', Buffer.from('\r\n'), 'empty'],
  ['huge.csv', Buffer.alloc(2_000_001, 'a'), 'over 2 MB'],
])('%s is refused with the cause', async (name, bytes, cause) => {
  await expect(worksheetsIn(name, bytes)).rejects.toThrow(cause)
})

import { expect, test } from 'vitest'
import { bracketDrawing } from './bracket-drawing'
import { withoutEmptyColumns } from './cells'
import { htmlOf, textOf } from './clipboard'
import { tableDrawing } from './drawing'

const TABLE = {
  title: 'Table',
  columns: [
    { name: 'Place', numeric: false },
    { name: 'Entrant', numeric: false },
    { name: 'Won', numeric: true },
    { name: 'Games', numeric: true },
    { name: 'Away', numeric: false },
  ],
  rows: [
    [1, '<b>"A"&', 2, '6-4', null],
    [null, '=1+1', 0, '4-6', ''],
  ],
}
const handout = { title: 'May cup', lead: '', sheets: [withoutEmptyColumns(TABLE)] }
const measure = (text) => text.length * 10

test('copied text names its figures, so that it reads in any font', () => {
  expect(textOf(handout)).toBe(
    'May cup: Table\n1. <b>"A"& – Won 2, Games 6-4\n=1+1 – Won 0, Games 4-6',
  )
})

test('copied HTML marks text as text, and leaves numbers to be numbers', () => {
  const cells = [...htmlOf(handout).matchAll(/<td([^>]*)>(.*?)<\/td>/g)]
  const marked = ([, marks]) => /mso-number-format:'\\@'.*sdnum="1033;0;@".*data-sheets/.test(marks)
  expect(cells.filter(marked).map(([, , text]) => text)).toEqual([
    '&#60;b&#62;&#34;A&#34;&#38;',
    '6-4',
    '=1+1',
    '4-6',
  ])
  expect(cells.filter((cell) => !marked(cell)).map(([, , text]) => text)).toEqual([
    '1',
    '2',
    '',
    '0',
  ])
})

const match = (id, to, name) => ({
  id,
  to,
  name: `Match ${id}`,
  score: '6-4 6-7(10) 7-6(12) 6-7(10) 7-5',
  slots: [1, 2].map((seed) => ({ seed, name, won: seed === 1 })),
})
const SECTION = [
  { name: 'Semi-finals', matches: [match(1, 3, 'W'.repeat(83)), match(2, 3, 'Bo')] },
  { name: 'Final', matches: [match(3, null, 'Cy')] },
]

test.each([
  ['table', tableDrawing(TABLE, measure, 100)],
  ['bracket', bracketDrawing([SECTION, SECTION], measure)],
])('in a drawn %s, no words overlap or leave the drawing', (_, { width, height, labels }) => {
  const boxes = labels.map(({ text, x, y, toLeft }) => {
    const left = toLeft ? x - measure(text) : x
    return { text, left, right: left + measure(text), y }
  })
  expect(boxes.length).toBeGreaterThan(10)
  for (const one of boxes) {
    expect([one.left >= 0, one.right <= width, one.y < height]).toEqual([true, true, true])
    const touches = (other) =>
      other !== one &&
      Math.abs(other.y - one.y) < 16 &&
      other.left < one.right &&
      one.left < other.right
    expect(boxes.filter(touches)).toEqual([])
  }
})

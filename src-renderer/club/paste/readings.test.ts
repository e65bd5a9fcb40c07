import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { nameKey } from '#shared/names'
import { entrantsOf, previewOf } from './preview'
import { readList } from './readings'

function paste(text, { size = 1, club = [], present = [], ticks = [] } = {}) {
  const players = club.map((one, index) => ({ id: index + 1, name: one.name ?? one, ...one }))
  const called = (name) => players.find((one) => nameKey(one.name) === nameKey(name))
  const list = readList(text, size > 1, (name) => Boolean(called(name)))
  if (!list.ok) return list
  const rowsOf = ({ lines }) => previewOf(lines, new Map(ticks), { called, present })
  const namesOf = (reading) => entrantsOf(rowsOf(reading), size).map((names) => names.join(' & '))
  const { readings, sure } = list.value
  return {
    sure,
    names: namesOf(readings[0]),
    all: readings.map(namesOf),
    rows: rowsOf(readings[0]),
  }
}

const THREE = ['Mia Roy', 'Raj Nair', 'Léa Font']

describe('a pasted list', () => {
  it.each([
    ['a name a line', 'Mia Roy\nRaj Nair\nLéa Font\n'],
    ['odd spaces', '\ufeff Mia\u00a0Roy \r\n\r\n\u200bRaj   Nair\u3000\r\u202aLéa Font\u202c'],
    ['repeats', 'Mia Roy\nRaj Nair\nMIA ROY\nLéa Font\nLe\u0301a font'],
    ['commas', 'Mia Roy, Raj Nair,Léa Font,'],
    ['a sentence', 'Playing on Friday: Mia Roy, Raj Nair and Léa Font.'],
    ['a comma before the and', 'Mia Roy, Raj Nair, and Léa Font'],
    ['semicolons', 'Mia Roy; Raj Nair; Léa Font'],
    ['wide commas', 'Mia Roy，Raj Nair、Léa Font'],
    ['a comma after each line', 'Mia Roy,\nRaj Nair,\nLéa Font'],
    ['a row of cells', 'Mia Roy\tRaj Nair\tLéa Font'],
    ['numbers', '1. Mia Roy\n2) Raj Nair\n#3 Léa Font\n4.\n5.'],
    ['numbers on one line', '1. Mia Roy 2. Raj Nair 3. Léa Font'],
    ['letters', 'a.\tMia Roy\nb.\tRaj Nair\nc.\tLéa Font'],
    ['groups', 'Group A\nMia Roy\nRaj Nair\n\nGroup B\nLéa Font'],
    ['last names first', 'Roy, Mia; Nair, Raj; Font, Léa'],
    ['a header in German', 'Teilnehmer\tSiege\nMia Roy\t3\nRaj Nair\t2\nLéa Font\t0'],
    ['bare numbers', '1 Mia Roy\n2 Raj Nair\n10 Léa Font'],
    ['places', '1st Mia Roy\n2nd: Raj Nair\n3 - Léa Font'],
    ['bullets', '• Mia Roy\n- Raj Nair\n* [x] Léa Font'],
    ['tight bullets', '-Mia Roy\n-Raj Nair\n-Léa Font'],
    ["a word processor's list", '1.\tMia Roy\n2.\tRaj Nair\n3.\tLéa Font'],
    ['a quoted mail', '> 1. Mia Roy\n> 2. Raj Nair\n> 3. Léa Font'],
    ['a mail', 'Hi all,\n\nSo far we have:\n- Mia Roy\n- Raj Nair\n- Léa Font\n\nThanks,\nSam'],
    ['a chat', 'Who is in? 🎾\n1️⃣ Mia Roy ✅\n2️⃣ *Raj Nair* (late)\n3️⃣ @Léa Font\nAdd yourself'],
    ['mentions', '@Mia Roy @Raj Nair @Léa Font'],
    [
      'copied messages',
      "[09:12, 3/4/2026] Mia Roy: I'm in, yes\nand early\n[09:15, 3/4/2026] Raj Nair: me\n3/4/26, 9:20 am - Léa Font: +1\n[09:30, 3/4/2026] Mia Roy: good",
    ],
    ['notes after a dash', 'Mia Roy - paid\nRaj Nair – after six\nLéa Font'],
    ['a title', 'Autumn cup 2026\n\nMia Roy\nRaj Nair\nLéa Font'],
    ['a title that stands apart', 'Third floor\n\nMia Roy\nRaj Nair\nLéa Font'],
    ['a header of one column', 'Players\nMia Roy\nRaj Nair\nLéa Font'],
    [
      'a title, a header and a total',
      'Third floor\t\t\n\t\t\n#\tTeam\tPlayer\n1\tRed\tMia Roy\n2\tBlue\tRaj Nair\n3\tRed\tLéa Font\nTotal\t\t3',
    ],
    ['figures and no header', '1\tMia Roy\t12\n2\tRaj Nair\t9\n3\tLéa Font\t4'],
    ['teams and no header', 'Mia Roy\tSales\nRaj Nair\tLegal\nLéa Font\tPost'],
    ['addresses beside', 'm@x.org,Mia Roy\nr@x.org,Raj Nair\nl@x.org,Léa Font'],
    ['addresses after', 'Mia Roy m@x.org\nRaj Nair, r@x.org\nLéa Font +44 20 7946 0000'],
    ['first and last names', 'Surname\tFirst Name\nRoy\tMia\nNair\tRaj\nFont\tLéa'],
    ['a name and a surname', 'Name;Surname;Paid\nMia;Roy;yes\nRaj;Nair;no\nLéa;Font;'],
    ['a comma file', 'Name,Dept\n"Roy, Mia",Sales\n"Nair, Raj","Legal, UK"\n"Font, Léa",Post'],
    ['a cell of two lines', 'Name\tNotes\nMia Roy\t"late\nagain"\nRaj Nair\t\nLéa Font\t'],
    [
      'a drawn table',
      '| Name | Won |\n|---|--:|\n| Mia Roy | 2 |\n| Raj Nair | 1 |\n| Léa Font | 0 |',
    ],
    ['an aligned table', '1   Mia Roy    12\n2   Raj Nair    9\n3   Léa Font    4'],
    [
      'our own copy',
      'May ladder: Table\n1. Mia Roy – Won 2, Lost 0\n2. Raj Nair – Won 1, Lost 1\n3. Léa Font – Won 0, Lost 2',
    ],
    ['an address line', 'To: Mia Roy <m@x.org>, "Nair, Raj" <r@x.org>, léa.font@x.org'],
    ['addresses for only some', 'Mia Roy <m@x.org>; "Nair, Raj" <r@x.org>; Léa Font'],
    [
      'remarks on names turned round',
      'Name\tPaid\nRoy, Mia (late)\tyes\nNair, Raj\tno\nFont, Léa\tno',
    ],
    ["a mail's head", 'From: Roy, Mia <m@x.org>\nTo: Nair, Raj; Font, Léa\nSubject: Friday'],
  ])('is read from %s', (_, text) => {
    expect(paste(text)).toMatchObject({ sure: true, names: THREE })
  })

  it.each([
    [['=1+1', '6-4', '12:30', 'May 5', '007', '<b>']],
    [['50 Cent', '-Bo', 'J. R. Hartley', "O'Neil", 'Mary-Jo', 'Sam Jr.', 'Ann B.', 'R&D']],
    [['"Ace" Roy', 'Raj', '李雷', 'نور', '🐙']],
    [['Mia', 'No', 'Who', 'Raj']],
    [['Mia (Sales)', 'Mia (Legal)', 'Raj']],
  ])('keeps %j as written', (names) => {
    expect(paste(names.join('\n'))).toMatchObject({ sure: true, names })
    expect(paste(`Name\tWon\n${names.join('\t1\n')}\t1`)).toMatchObject({ sure: true, names })
  })

  it('takes names that run on over several lines', () => {
    expect(paste('Mia, Raj, Léa,\nTom, Uma').names).toEqual(['Mia', 'Raj', 'Léa', 'Tom', 'Uma'])
  })

  it.each([
    'Mia & Raj\nLéa / Tom',
    '1. Mia and Raj\n2. Léa+Tom',
    'Mia/Raj, Léa/Tom',
    'Player 1\tPlayer 2\nMia\tRaj\nLéa\tTom',
    'Mia\nLéa & Tom\nRaj',
  ])('finds the pairs in %j', (text) => {
    expect(paste(text, { size: 2 })).toMatchObject({
      sure: true,
      names: ['Mia & Raj', 'Léa & Tom'],
    })
  })

  it('parts pairs for singles', () => {
    expect(paste('Mia & Raj\nLéa').names).toEqual(['Mia', 'Raj', 'Léa'])
  })

  it('asks whether "Roy, Mia" is one person or two, unless the club knows', () => {
    const text = 'Roy, Mia\nNair, Raj'
    expect(paste(text).sure).toBe(false)
    expect(paste(text).all).toContainEqual(['Mia Roy', 'Raj Nair'])
    expect(paste(text).all).toContainEqual(['Roy', 'Mia', 'Nair', 'Raj'])
    expect(paste(text, { size: 2 }).all).toContainEqual(['Roy & Mia', 'Nair & Raj'])
    expect(paste(text, { club: THREE })).toMatchObject({ sure: true, names: THREE.slice(0, 2) })
  })

  it.each([
    ['Mia 7\nRaj 5', ['Mia', 'Raj']],
    ['Player 1\nPlayer 2', ['Player 1', 'Player 2']],
    ['Name\nRoy, Mia\nNair, Raj', ['Mia Roy', 'Raj Nair']],
  ])('asks about %j', (text, names) => {
    expect(paste(text)).toMatchObject({ sure: false, all: expect.arrayContaining([names]) })
  })

  it('offers the other columns', () => {
    expect(paste('Name\tNickname\tWon\nMia Roy\tAce\t2').all).toEqual([['Mia Roy'], ['Ace']])
  })

  it("always takes a player's name as it is", () => {
    const club = ['Players', '1. FC', 'Tom & Jerry', 'Roy, Mia', 'Who?', `Z${'\u0301'.repeat(9)}`]
    expect(paste(club.join('\n'), { club }).names).toEqual(club)
  })

  it('says what becomes of each row, and follows the ticks', () => {
    const text = `Name\nmia\nRaj\nLéa\nTom\nraj\n${'x'.repeat(41)}\nUma`
    const club = ['Mia', { name: 'Léa', retired: true }]
    const { rows, names } = paste(text, { club, present: ['TOM'], ticks: [[7, false]] })
    expect(names).toEqual(['Mia', 'Raj'])
    expect(rows.map(({ note }) => note)).toEqual([
      'Not a name',
      'Known',
      'New',
      'Retired',
      'Already in',
      'Listed twice',
      'A name can have at most 40 characters',
      'New',
    ])
    expect(paste('Name\nMia', { ticks: [[0, true]] }).names).toEqual(['Name', 'Mia'])
  })

  it.each(['\n', ', ', '\t'])('holds 1,000 names parted by %j, and no more', (gap) => {
    const many = (length) => Array.from({ length }, (_, index) => `P${index}x`).join(gap)
    expect(paste(many(1000)).names).toHaveLength(1000)
    expect(paste(many(1001))).toMatchObject({ ok: false, message: expect.stringContaining('rows') })
  })

  it('is read or refused, whatever it holds', () => {
    const piece = fc.constantFrom(...'\t\n,;|"<>()&-1. ', 'Mia', 'Name', 'a@b.org', ': ', 'ß', '™')
    const text = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(''))
    const property = fc.property(text, fc.constantFrom(1, 2), (text, size) => {
      const { message, all } = paste(text, { size })
      if (all) expect(all.flat()).not.toContain('')
      else expect(message).toBe('There are no names in that')
    })
    fc.assert(property, { numRuns: 500 })
  })
})

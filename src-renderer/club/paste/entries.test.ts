import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { likeNames, likeWithin } from '#shared/like-names'
import { nameKey } from '#shared/names'
import { textOf } from '../../faces/offers'
import { entriesOf } from './entries'
import { readSheet } from './reader/sheet'

function paste(text, { club = [], answers = {}, change = () => {}, ...more } = {}) {
  const players = club.map((one, index) => ({
    id: index + 1,
    name: one.name ?? one,
    retired: one.retired,
  }))
  const called = (name) => players.find((one) => nameKey(one.name) === nameKey(name))
  const place = {
    called,
    like: likeNames(players),
    twins: likeWithin(),
    size: 1,
    halves: true,
    present: [],
    levels: [],
    ...more,
  }
  const read = readSheet(text, place.size > 1, (name) => Boolean(called(name)))
  if (!read.ok) return read
  const sheet = read.value
  change(sheet)
  const outcome = (roles) => entriesOf({ ...sheet, roles }, new Map(Object.entries(answers)), place)
  const namesBy = (roles) =>
    outcome(roles).entrants.map((members) => members.map(textOf).join(' & '))
  return {
    sure: sheet.roles !== null,
    names: namesBy(sheet.roles),
    all: sheet.ways.map(({ roles }) => namesBy(roles)),
    ticks: sheet.rows.map(({ ticked }) => ticked),
    people: outcome(sheet.roles).rows.flat(),
    notes: outcome(sheet.roles).rows.map((row) =>
      row.map(({ note, state }) => note ?? state).join(),
    ),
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
    ['membership numbers', 'Member\tName\n7\tMia Roy\n8\tRaj Nair\n9\tLéa Font'],
    ['a header of its own', 'Staff name\tDesk\nMia Roy\tA\nRaj Nair\tB\nLéa Font\tC'],
    ['members', 'Mia Roy\tMember\nRaj Nair\tGuest\nLéa Font\tMember\nSee you all there'],
    ['one remark', 'Mia Roy, paid\nRaj Nair - after six\nLéa Font 🎾 ✅'],
    ['a list and its reserves', 'Mia Roy\nRaj Nair\nLéa Font\n\nReserves:\n1. Tom\n2. Uma'],
    ['a list that goes on with numbers', 'Mia Roy\nRaj Nair\n\nAlso\n1. Léa Font\n2. TBC'],
    ['a column of states', 'Name,Status\nMia Roy,In\nTom,Withdrawn\nRaj Nair,In\nLéa Font,In'],
    [
      'a form',
      'Timestamp,What is your name?\n1/5/26 9:00,Mia Roy\n1/5/26 9:05,Raj Nair\n,Léa Font',
    ],
    ['a footnote', 'Name;Won\nMia Roy;1\nRaj Nair;2\nLéa Font;0\n;\nKept by Sam;'],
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

  it.each([
    'Mia & Raj\nLéa / Tom',
    '1. Mia and Raj\n2. Léa+Tom',
    'Mia/Raj, Léa/Tom',
    'Player 1\tPlayer 2\nMia\tRaj\nLéa\tTom',
    'Team\tPlayer A\tPlayer B\nReds\tMia\tRaj\nBlues\tLéa\tTom',
    "Your name,Partner's email,Partner's name\nMia,r@x.org,Raj\nLéa,t@x.org,Tom",
    'Name\tPartner\nMia\tRaj\nRaj\tMia\nLéa\t?\nLéa\tTom',
    'Partner\tName\nRaj\tMia\nTom\tLéa',
    'Pair 1: Mia & Raj\nPair 2: Léa & Tom',
    'Red Devils: Mia & Raj\nThe Aces: Léa & Tom',
    'Mia\nLéa & Tom\nRaj',
  ])('finds the pairs in %j', (text) => {
    expect(paste(text, { size: 2 })).toMatchObject({
      sure: true,
      names: ['Mia & Raj', 'Léa & Tom'],
    })
  })

  it('gives each of a pair their own last name', () => {
    const text = 'First name,Surname,Partner first name,Partner surname\nMia,Roy,Raj,Nair'
    expect(paste(text, { size: 2 }).names).toEqual(['Mia Roy & Raj Nair'])
  })

  it('pairs nobody who is waiting for a partner of their own', () => {
    const text = 'Name\tPartner\nMia\tTBC\nRaj\t\nLéa\tTom'
    expect(paste(text, { size: 2 })).toMatchObject({
      names: ['Mia', 'Raj', 'Léa & Tom'],
      notes: ['', 'Needs a partner', 'Needs a partner', 'new,new'],
    })
    expect(paste(text, { size: 2, halves: false }).names).toEqual(['Léa & Tom'])
  })

  it('finds nobody in a header alone', () => {
    expect(paste('Member,Name,Signed up').names).toEqual([])
  })

  it('parts pairs for singles', () => {
    expect(paste('Mia & Raj\nLéa').names).toEqual(['Mia', 'Raj', 'Léa'])
  })

  it.each([
    ['Roy, Mia\nNair, Raj', 1, ['Mia Roy', 'Raj Nair']],
    ['Roy, Mia\nNair, Raj', 2, ['Roy & Mia', 'Nair & Raj']],
    ['No\tPartner\n1\tMia\n2\tRaj', 2, ['Mia & Raj']],
    ['Roy, Mia', 1, ['Mia Roy']],
    ['Name\nRoy, Mia\nNair, Raj', 1, ['Mia Roy', 'Raj Nair']],
    ['Mia, Raj, Léa,\nTom, Uma', 1, ['Mia', 'Raj', 'Léa', 'Tom', 'Uma']],
    ['Name\tPartner\nMia\tRaj', 1, ['Mia']],
    ['Pair\tWon\nMia, Raj\t1\nLéa, Tom\t0', 2, ['Mia & Raj', 'Léa & Tom']],
    ['Mia Roy\tRaj\nLéa Font\tTom', 2, ['Mia Roy & Raj', 'Léa Font & Tom']],
  ])('asks about %j for entrants of %i, and enters nobody meanwhile', (text, size, names) => {
    expect(paste(text, { size })).toMatchObject({
      sure: false,
      names: [],
      all: expect.arrayContaining([names]),
    })
  })

  it("does not ask where one way finds the club's players", () => {
    expect(paste('Roy, Mia\nNair, Raj', { club: THREE }).names).toEqual(THREE.slice(0, 2))
  })

  it("always takes a player's name as it is", () => {
    const club = ['Players', '1. FC', 'Tom & Jerry', 'Roy, Mia', 'Who?', `Z${'\u0301'.repeat(9)}`]
    expect(paste(club.join('\n'), { club }).names).toEqual(club)
  })

  it('follows the roles, ticks and edits', () => {
    const change = (sheet) => {
      sheet.roles = ['ignore', 'name']
      sheet.rows[2].ticked = false
      sheet.rows[3].cells[1] = 'Lefty'
    }
    expect(paste('Name\tNickname\nMia\tAce\nRaj\tRocket\nLéa\t', { change }).names).toEqual([
      'Ace',
      'Lefty',
    ])
  })

  it('says what becomes of each row', () => {
    const text = `Name\nmia\nRaj\nLéa\nTom\nraj\n${'x'.repeat(41)}\nWaiting list\nUma`
    const club = ['Mia', { name: 'Léa', retired: true }]
    expect(paste(text, { club, present: ['TOM'] })).toMatchObject({
      names: ['Mia', 'Raj'],
      ticks: [false, true, true, true, true, true, true, false, false],
      notes: [
        '',
        'known',
        'new',
        'Retired',
        'Already in',
        'Listed twice',
        'A name can have at most 40 characters',
        '',
        '',
      ],
    })
  })

  it("asks about a name that is like a player's, and takes one without its accents for them", () => {
    const club = ['Rajesh', 'Zoë']
    expect(paste('Raj\nzoe', { club }).notes).toEqual(['asked', 'known'])
    expect(paste('Raj\nzoe', { club, answers: { Raj: 'Rajesh' } }).names).toEqual(club)
    expect(paste('Raj\nZoe', { club, answers: { Raj: 'Raj', Zoe: 'Zoe' } }).names).toEqual([
      'Raj',
      'Zoe',
    ])
    expect(paste('Zoe\nZoë', { club }).notes).toEqual(['asked', 'known'])
  })

  it('offers someone new first where the player that they are like is listed too', () => {
    const offered = (text, answers = {}) =>
      paste(text, { club: ['Dan'], answers }).people.at(-1).choices
    expect(offered('Bo\nDana')).toEqual(['Dan', 'Dana'])
    expect(offered('Dan\nDana')).toEqual(['Dana', 'Dan'])
    expect(offered('Dan Lee\nDan Roy', { 'Dan Lee': 'Dan' })).toEqual(['Dan Roy', 'Dan'])
  })

  it('points out new names that are like each other, for as long as both are ticked', () => {
    const twins = likeWithin()
    const text = 'Zoe\nJon Ash\nBo\nZoë\nJohn Ash\nBO'
    const twinsIn = (change) => paste(text, { twins, change }).people.map(({ twin = '' }) => twin)
    expect(twinsIn(() => {})).toEqual(['Zoë', 'John Ash', '', 'Zoe', 'Jon Ash', ''])
    expect(twinsIn(({ rows }) => (rows[1].ticked = false))).toEqual(['Zoë', '', 'Zoe', '', ''])
  })

  it("takes a computer's name for the computer, and asks where none can play", () => {
    expect(paste('Rookie\nrookie', { levels: ['rookie'] }).notes).toEqual(['computer', 'computer'])
    expect(paste('Rookie', { levels: ['rookie'], club: ['Rookie'] }).notes).toEqual(['known'])
    expect(paste('Rookie').notes).toEqual(['This computer cannot play here'])
  })

  it.each(['\n', ', ', '\t'])('holds 1,000 names parted by %j, and no more', (gap) => {
    const many = (length) =>
      Array.from(
        { length },
        (_, index) => `P${[...`${index}`].map((digit) => 'abcdefghij'[digit]).join('')}x`,
      ).join(gap)
    expect(paste(many(1000)).names).toHaveLength(1000)
    for (const length of [1001, 100_000])
      expect(paste(many(length)).message).toContain('1,000 rows')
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

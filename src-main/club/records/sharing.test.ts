import { expect, test } from 'vitest'
import { csvOf } from '../../files/csv'
import { at, openClub, playOn, sitter, tennisPlan, win } from '../../testing/club'
import { ditheringRun, dropOf, exported, imported, record } from '../../testing/files'

test('an export opens whole in an empty club, unrated, and adds nothing twice', async () => {
  const club = openClub()
  const styles = (await club.call('catalogue')).styles.map(({ id }) => id)
  await playOn(
    club,
    await club.call(
      'startTennis',
      tennisPlan(['Zoë', null, '=1+1', { kind: 'computer', level: 'rookie' }], {
        rules: 'advanced',
        styles,
      }),
    ),
  )
  await club.call('voidGame', {
    game: (await win(club, ['Zoë', 'Bo'], { dice: 'real' })).id,
    voided: true,
  })
  await playOn(club, await club.call('startRun', { seats: [{ who: sitter('Bo'), hero: 'bea' }] }))
  await playOn(
    club,
    await club.call('startRun', { seats: [{ who: sitter('Bo'), hero: 'nox' }] }),
    3,
  )
  const records = await exported(club)
  expect(records.map(({ rated, seed }) => [rated, typeof seed])).toEqual([
    [false, 'undefined'],
    [true, 'undefined'],
    [false, 'string'],
    [false, 'undefined'],
  ])

  const other = openClub({ seed: 'other' })
  expect(await imported(other, records)).toEqual({ added: 4, known: 0, updated: 0, reserved: 0 })
  expect(await exported(other)).toEqual(records.map((each) => ({ ...each, rated: false })))
  expect((await other.call('players')).map(({ name }) => name)).toEqual(['=1+1', 'Bo', 'Zoë'])
  expect(await imported(other, records)).toEqual({ added: 0, known: 4, updated: 0, reserved: 0 })
  expect(await imported(club, records)).toEqual({ added: 0, known: 4, updated: 0, reserved: 0 })

  const [{ id }] = await other.call('unfinishedGames')
  expect((await playOn(other, await other.call('openGame', { game: id }))).over).toBe(true)
  expect(await other.call('highScores', { period: 'all' })).toEqual([])
})

test('with no id, a game is known by its content, and its players by name', async () => {
  const club = openClub()
  const view = await club.call('startTennis', tennisPlan(['Zoë', 'Bo'], { dice: 'real' }))
  const served = await club.call('playStroke', { ...at(view), stroke: { serve: 8 }, roll: 16 })
  await club.call('giveUp', { ...at(served), seat: 1 })

  const games = [
    record(['ZOE\u0308', 'bo']),
    record(['Bo', 'Zoë']),
    record(['bo', 'zoë']),
    record(['Bo', 'Zoë'], { id: 'its own' }),
  ]
  expect(await imported(club, games)).toEqual({ added: 2, known: 2, updated: 0, reserved: 0 })
  expect(await club.call('players')).toHaveLength(2)
})

test('one bad move refuses the whole file', async () => {
  const club = openClub()
  const records = [
    record(['Ann', 'Bo']),
    record(['Ann', 'Bo'], {
      moves: [
        { serve: 8, roll: 16 },
        { serve: 5, roll: 9 },
      ],
    }),
  ]
  expect(await club.refused('bad-file', 'openFiles', dropOf(records))).toBe(
    'record 2, move 2: Bo must return the ball, not serve',
  )
})

test('an opened file can be watched without being imported', async () => {
  const club = openClub()
  const before = club.dump()
  expect(await club.call('openFiles', dropOf(record(['Ann', 'Bo'])))).toMatchObject({
    count: 1,
    fresh: 1,
  })
  const { view, length } = await club.call('replayFrame', { source: { opened: 0 }, move: 1 })
  expect([length, view.board.ball.difficulty, club.dump()]).toEqual([2, 8, before])
})

test('in a spreadsheet, names and scores stay text and numbers stay numbers', () => {
  expect(csvOf([['=1+1', '@x', '-Bo', 'Zoë, "Z"', 'a;=b', '6-4', '007', -16, 2.5, null]])).toBe(
    `\ufeff'=1+1,'@x,'-Bo,"Zoë, ""Z""","a;=b",'6-4,'007,-16,2.5,\r\n`,
  )
})

test('a run with a very long trail of undos opens, can be watched and is imported', async () => {
  const club = openClub()
  await club.call('openFiles', dropOf(await ditheringRun(club)))
  expect((await club.call('replayFrame', { source: { opened: 0 }, move: 3001 })).length).toBe(3001)
  expect((await club.call('importOpened')).added).toBe(1)
})

test('an import that is cancelled part-way leaves nothing, and can be begun again', async () => {
  const club = openClub()
  const records = Array.from({ length: 9 }, (_, id) => record([`Player ${id}`, 'Bo'], { id }))
  await club.call('openFiles', dropOf(records))
  club.pushes.push = ({ done }) => done > 0.5 && club.services.pendingImport.cancel()
  await club.refused('cancelled', 'importOpened')
  delete club.pushes.push
  expect((await club.call('importOpened')).added).toBe(9)
})

test("Export all says that it left out today's daily run, and keeps one from a fast clock", async () => {
  const club = openClub()
  const today = club.world.time
  for (const days of [365, 1, 0]) {
    club.world.time = today + days * 86_400_000
    await playOn(club, await club.call('startDaily', { name: 'Ann' }), 1)
  }
  expect(await club.call('exportGames', {})).toMatchObject({ count: 1, sealed: 2 })
  expect(await exported(club)).toMatchObject([{ daily: '2027-05-13' }])
})

test.each([
  ['names.xlsx', [0x50, 0x4b, 3, 4, 0x14, 0]],
  ['NAMES.ODS', [0x50, 0x4b, 3, 4, 0x14, 0]],
  ['names.xls', [0xd0, 0xcf, 0x11, 0xe0]],
  ['names.csv', Buffer.from('Name\nAnn\n')],
])('%s is answered with how to paste its names', async (name, bytes) => {
  const dropped = [{ name, bytes: Uint8Array.from(bytes) }]
  expect(await openClub().refused('bad-file', 'openFiles', { dropped })).toMatch(
    /is a spreadsheet.*paste them into a new event or into Players/,
  )
})

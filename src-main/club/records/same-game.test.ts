import fc from 'fast-check'
import { expect, test } from 'vitest'
import { at, eventPlan, idOf, openClub, playOn, tennisPlan, win } from '../../testing/club'
import { dropOf, exported, imported, record } from '../../testing/files'

const NOTHING = { added: 0, updated: 0, known: 0, reserved: 0 }
const PLAYERS = ['Ann', 'Bo']
const SERVE = { serve: 8, roll: 16 }
const half = record(PLAYERS, { id: 1, moves: [SERVE] })
const whole = record(PLAYERS, { id: 1 })

const expectImport = async (club, records, counts) =>
  expect(await imported(club, records)).toEqual({ ...NOTHING, ...counts })

/** Plays a club's only game to its end in another club. */
async function finishedElsewhere(club) {
  const other = openClub({ seed: 'other' })
  await imported(other, await exported(club))
  await playOn(other, await other.call('openGame', { game: 1 }))
  return exported(other)
}

test('a longer record brings an unfinished copy up to date, and a shorter one does nothing', async () => {
  const club = openClub()
  await imported(club, half)
  const before = await club.call('openGame', { game: 1 })
  expect(await club.call('openFiles', dropOf(whole))).toMatchObject({ fresh: 1, updated: 1 })
  await expectImport(club, whole, { updated: 1 })
  await expectImport(club, [half, whole], { known: 2 })
  expect(await exported(club)).toMatchObject([{ id: '1', moves: whole.moves }])
  expect((await club.call('profile', { player: 1 })).records).toMatchObject([{ won: 1 }])
  await club.refused('stale', 'playStroke', { ...at(before), stroke: { shot: 'slice' } })
})

test('games that share an id and differ are all kept, once, and keep that id', async () => {
  const club = openClub()
  const records = [
    whole,
    record(['Cy', 'Di'], { id: 1 }),
    record(PLAYERS, { id: 1, moves: [SERVE, { retire: 0 }] }),
    { ...whole, setup: { ...whole.setup, format: 'set' } },
  ]
  await expectImport(club, records, { added: 4 })
  await expectImport(club, records, { known: 4 })
  const again = await exported(club)
  expect(again.map(({ id }) => id)).toEqual(['1', '1', '1', '1'])
  await expectImport(club, again, { known: 4 })
})

test('a copy that was played on here is a different game from the one finished elsewhere', async () => {
  const club = openClub()
  await imported(club, half)
  await playOn(club, await club.call('openGame', { game: 1 }))
  await expectImport(club, [half, whole], { added: 1, known: 1 })
  await expectImport(club, [half, whole, ...(await exported(club))], { known: 4 })
})

test('a rated match that was finished elsewhere comes back unrated', async () => {
  const club = openClub()
  await playOn(club, await club.call('startTennis', tennisPlan(PLAYERS, { rated: true })), 2)
  await expectImport(club, await finishedElsewhere(club), { updated: 1 })
  const game = await club.call('openGame', { game: 1 })
  expect(game).toMatchObject({ over: true, rated: false, imported: true })
  expect(await club.call('leaderboard', { mode: 'singles', by: 'wins', period: 'all' })).toEqual([])
})

test('a run goes back and forth, and can be played on after each journey', async () => {
  const [club, other] = [openClub(), openClub({ seed: 'other' })]
  await club.call('startRun', { seats: [{ who: { kind: 'guest' }, hero: 'bea' }] })
  await imported(other, await exported(club))
  for (const [from, to] of [
    [other, club],
    [club, other],
  ]) {
    const { board } = await playOn(from, await from.call('openGame', { game: 1 }), 9)
    await expectImport(to, await exported(from), { updated: 1 })
    expect((await to.call('openGame', { game: 1 })).board).toEqual(board)
  }
})

test.each([
  [
    "an event's game",
    async (club) => {
      const event = await club.call('createEvent', eventPlan('single-elimination', PLAYERS))
      const { fixtures } = await club.call('event', { event })
      await club.call('playFixture', { event, fixture: fixtures[0].fixture })
    },
  ],
  ['a daily run', (club) => club.call('startDaily', { name: 'Ann' })],
])('no file finishes %s', async (_, start) => {
  const club = openClub()
  await start(club)
  club.world.time += 86_400_000
  const records = await finishedElsewhere(club)
  const before = club.dump()
  await expectImport(club, records, { reserved: 1 })
  expect(club.dump()).toEqual(before)
})

test('old exports are still known after their players have been renamed', async () => {
  const club = openClub()
  await win(club, PLAYERS)
  const records = await exported(club)
  const [ann, bo] = [await idOf(club, 'Ann'), await idOf(club, 'Bo')]
  await club.call('renamePlayer', { player: ann, name: 'Anna' })
  records.push(...(await exported(club)))
  await club.call('renamePlayer', { player: ann, name: 'Annie' })
  await club.call('renamePlayer', { player: bo, name: 'Bob' })
  await expectImport(club, records, { known: 2 })
})

async function renameAll(club, suffix) {
  for (const { id, name } of await club.call('players'))
    await club.call('renamePlayer', { player: id, name: name + suffix })
}

async function playedAfar() {
  const other = openClub({ seed: 'other' })
  await playOn(other, await other.call('startTennis', tennisPlan(PLAYERS)))
  return (await exported(other))[0]
}

test.each([
  ['played here', (club) => win(club, PLAYERS)],
  ['that came with no id', (club) => imported(club, record(PLAYERS))],
  ["with a program's id", async (club) => imported(club, { ...(await playedAfar()), id: 7 })],
])('a game %s is known under names that it had only in between', async (_, make) => {
  const club = openClub()
  await make(club)
  await renameAll(club, ' II')
  const records = await exported(club)
  await renameAll(club, 'I')
  await expectImport(club, records, { known: 1 })
  expect(await club.call('players')).toHaveLength(2)
})

test('a game is known however its players have been merged', async () => {
  const club = openClub()
  await win(club, PLAYERS)
  const records = []
  for (const names of [
    ['Cy', 'Di'],
    ['Ed', 'Flo'],
  ]) {
    for (const [seat, { playerId }] of (await club.call('openGame', { game: 1 })).seats.entries()) {
      const [{ id: into }] = await club.call('addPlayers', { names: [names[seat]] })
      await club.call('mergePlayers', { player: playerId, into })
    }
    records.push(...(await exported(club)))
  }
  await expectImport(club, records, { known: 2 })
})

test('with no id, only the same content is the same game, finished or not', async () => {
  const club = openClub()
  const view = await club.call('startTennis', tennisPlan(PLAYERS, { dice: 'real' }))
  await club.call('playStroke', { ...at(view), stroke: { serve: 8 }, roll: 16 })
  const records = [record(PLAYERS, { moves: [SERVE] }), record(PLAYERS)]
  await expectImport(club, records, { added: 1, known: 1 })
})

test('in any order and any batches, the club ends with the longest of each game, as foretold', async () => {
  const rallies = [16, 17].flatMap((roll) => {
    const moves = [{ serve: 8, roll }, { shot: 'slice', roll }, { retire: 0 }]
    return [0, 1, 2, 3].map((length) => moves.slice(0, length))
  })
  const anyRecord = fc
    .record({ id: fc.constantFrom('a', 'b'), moves: fc.constantFrom(...rallies) })
    .map((parts) => record(PLAYERS, parts))
  const textOf = ({ id, moves }) => id + moves.map((move) => JSON.stringify(move)).join('')
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(anyRecord), { minLength: 1, maxLength: 3 }), async (all) => {
      const club = openClub()
      for (const batch of all) {
        const { fresh } = await club.call('openFiles', dropOf(batch))
        const { added, updated } = await club.call('importOpened')
        expect(added + updated).toBe(fresh)
      }
      const texts = [...new Set(all.flat().map(textOf))]
      const longest = texts.filter((one) => !texts.some((to) => to !== one && to.startsWith(one)))
      expect((await exported(club)).map(textOf).sort()).toEqual(longest.sort())
    }),
    { numRuns: 15 },
  )
})

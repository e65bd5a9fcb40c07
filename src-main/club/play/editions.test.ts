import { expect, test } from 'vitest'
import { secondEdition } from '../../rules/hero-run/adventure/second'
import { untried } from '../../rules/hero-run/adventure/untried'
import { at, idOf, openClub, playOn, sitter } from '../../testing/club'
import { exported, imported } from '../../testing/files'
import { folderWithFixture, openFilledClub } from '../../testing/fixture'
import { outputOf } from '../../testing/release/commands'

const plan = (names, seat = {}, choices = {}) => ({
  rules: 'adventure',
  seats: names.map((who) => ({ who: sitter(who), hero: 'bramble', ...seat })),
  ...choices,
})
/** Ann has won with Bramble, among others, in the first edition. */
const oldClub = () => openFilledClub(folderWithFixture('version-2/adventures'))

test("a win in either edition opens the hero's second power, to its player and to their races", async () => {
  const club = await oldClub()
  const open = async (...names) =>
    (await club.call('runOptions', { rules: 'adventure', seats: names.map(sitter) })).openPowers
  expect(await open('Ann')).toContain('bristle')
  expect(await open('Di', null)).toEqual([])
  await club.refused('not-allowed', 'startRun', plan(['Di'], { power: 'bristle' }))
  await club.refused('not-found', 'startRun', plan(['Ann'], { power: 'jinx' }))

  const player = await idOf(club, 'Ann')
  const before = await club.call('collection', { player })
  expect(before.untried.text).toBe('You have yet to try Bristle, the second power of Bramble.')
  const race = await club.call(
    'startRun',
    plan(['Di', 'Ann'], { power: 'bristle' }, { roundCap: 2 }),
  )
  const { id: game } = await playOn(club, race)
  const after = await club.call('collection', { player })
  expect(after).toMatchObject({ openRank: before.openRank, powers: [{ id: 'bristle' }] })
  expect(after.villains.length).toBeGreaterThan(0)
  expect(after.untried.id).not.toBe('bristle')
  expect((await club.call('rematch', { game })).board.power.id).toBe('bristle')
})

test("the first edition's high scores stay, in tables of their own", async () => {
  const club = await oldClub()
  const table = async (edition?) =>
    (await club.call('highScores', { period: 'all', rank: 1, edition })).map(({ gameId }) => gameId)
  const old = await table(1)
  expect(old).not.toEqual([])
  const run = await playOn(club, await club.call('startRun', plan(['Ann'])))
  expect([await table(), await table(1)]).toEqual([[run.id], old])
  expect(run.earned[0].rank.place).toBe(1)
  expect(await club.call('runChase', { game: run.id, seat: 0 })).toMatchObject({
    best: null,
    next: null,
  })
  expect((await club.call('boardsInUse')).scores.slice(0, 2)).toEqual([
    { rank: 1, edition: 2 },
    { rank: 1, edition: 1 },
  ])
})

test('an old seed is played again in its own edition, and a rematch in the newest', async () => {
  const club = openClub()
  const start = await club.call('startRun', plan(['Ann', 'Bo'], {}, { edition: 1, roundCap: 4 }))
  await club.refused('not-allowed', 'rematch', { game: start.id, sameSeed: true })
  const { id: game } = await playOn(club, start)
  const again = await club.call('rematch', { game, sameSeed: true })
  expect(again).toMatchObject({ chosenSeed: true, board: start.board })
  expect((await club.call('rematch', { game })).board).toMatchObject({
    rules: { edition: 2 },
    roundCap: 6,
  })
})

test('a seed is offered again only while its player is active and its rank is open', async () => {
  const club = await oldClub()
  const started = await club.call('startRun', plan(['Ann'], {}, { rank: 2, roundCap: 1 }))
  const { id: game } = await playOn(club, started)
  const whyNot = () => club.call('whyNotSeedAgain', { game })
  const refusal = () => club.refused('not-allowed', 'rematch', { game, sameSeed: true })
  expect(await whyNot()).toBeNull()

  await club.call('retirePlayer', { player: await idOf(club, 'Ann'), retired: true })
  expect(await whyNot()).toMatch(/^Ann has retired/)
  expect(await refusal()).toBe(await whyNot())
  await club.call('moveSeat', { game, seat: 0, name: 'Di' })
  expect(await whyNot()).toMatch(/^Rank 2 opens/)
  expect(await refusal()).toBe(await whyNot())
})

test('a run left at a stop goes on after a restart, and in another club from its file', async () => {
  const club = openClub()
  let view = await club.call('startRun', plan(['Ann']))
  while (!view.board.stop) view = await playOn(club, view, 1)
  const record = await exported(club, { game: view.id })
  expect(record).toMatchObject({ version: 3, setup: { edition: 2 } })
  expect(JSON.parse(outputOf('replay', record, club.world.picked).lines[0]).phase).toBe('reward')
  expect(outputOf('replay', { ...record, version: 2 }, club.world.picked).status).toBe(1)

  const other = openClub()
  await imported(other, record)
  expect((await other.call('openGame', { game: 1 })).board).toEqual(view.board)
  club.services.clubFile.close()
  const later = openClub({ folder: club.folder })
  const { board } = await later.call('playRun', {
    ...at(view),
    move: view.board.stop.choices.at(-1).move,
  })
  expect(board).toMatchObject({ phase: 'fork', round: 2 })
})

test('what is yet to try changes from run to run, until everything has been', () => {
  const { card } = secondEdition
  const none = {
    wins: 0,
    relics: [],
    bosses: [],
    heroes: [],
    villains: [],
    encounters: [],
    powers: [],
  }
  const kinds = [0, 1, 2, 3, 4].map((runs) => untried(card, { ...none, runs }, []).kind)
  expect(kinds).toEqual(['hero', 'boss', 'relic', 'encounter', 'villain'])

  const all = {
    ...card,
    runs: 50,
    relics: card.relics.map(({ id }) => ({ id, taken: true })),
    heroes: card.heroes.map(({ id }) => ({ id, rank: 5 })),
    powers: card.heroes.map(({ secondPower }) => secondPower),
  }
  expect(
    untried(
      card,
      all,
      card.heroes.map(({ id }) => id),
    ),
  ).toBeNull()
})

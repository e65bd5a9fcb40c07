import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { logOf } from '../../rules/tennis/testing/logs'
import { at, idOf, openClub, tennisPlan } from '../../testing/club'
import { openEvent } from '../../testing/events'
import { imported, record } from '../../testing/files'
import { folderWithFixture, openFilledClub } from '../../testing/fixture'
import { ESCAPE, rollOut, toldMatch } from '../../testing/told'
import { isCrediting } from '../records/crediting'
import { retally } from './results'
import { TROPHY_IDS } from './trophies'

const profileOf = async (club, name) => club.call('profile', { player: await idOf(club, name) })
const trophyOf = async (club, name, id = 'houdini') =>
  (await profileOf(club, name)).trophies.find((trophy) => trophy.id === id)
const escapeOf = async (club, name) => (await trophyOf(club, name)).earned
const announced = ({ earned }) => earned.map(({ trophies = [] }) => trophies.map(({ id }) => id))
const escape = (club, names = ['Ann', 'Bo']) => toldMatch(club, names, {}, ESCAPE)

test('every trophy has an id and a picture of its own', () => {
  const pictures = readdirSync(join(import.meta.dirname, '../../../src-renderer/art/trophies'))
  expect(pictures.sort()).toEqual([...TROPHY_IDS, 'title'].map((id) => `${id}.svg`).sort())
})

test('a trophy is announced by the game that first earns it, and counted after that', async () => {
  const club = openClub()
  const first = await escape(club)
  expect(announced(first)).toEqual([['houdini'], []])
  expect(announced(await escape(club))).toEqual([[], []])
  expect(await escapeOf(club, 'Ann')).toEqual({
    gameId: first.id,
    at: first.endedAt,
    figure: 3,
    told: 'Saved 3 match points, and won',
    times: 2,
  })
  expect(await escapeOf(club, 'Bo')).toBeNull()
})

test('the next to try for is the nearest that is lacking', async () => {
  const club = openClub()
  const near = await toldMatch(club, ['Ann', 'Bo'], {}, '0111', '0000')
  expect(near.earned[0].next).toMatchObject({ id: 'houdini', reached: 2, goal: 3 })
  await escape(club)
  const again = await toldMatch(club, ['Ann', 'Bo'], {}, '0111', '0000')
  expect(again.earned[0].next.id).not.toBe('houdini')
})

test('it follows voids and restores', async () => {
  const club = openClub()
  const [first, second] = [await escape(club), await escape(club)]
  await club.call('voidGame', { game: first.id, voided: true })
  expect(await escapeOf(club, 'Ann')).toMatchObject({ gameId: second.id, times: 1 })
  await club.call('voidGame', { game: second.id, voided: true })
  expect(await escapeOf(club, 'Ann')).toBeNull()
  await club.call('voidGame', { game: first.id, voided: false })
  expect(await escapeOf(club, 'Ann')).toMatchObject({ gameId: first.id, times: 1 })
})

test('it goes with the last roll, if that is undone', async () => {
  const club = openClub()
  const undone = await club.call('undoRoll', at(await escape(club)))
  expect(undone.earned).toEqual([])
  expect(await escapeOf(club, 'Ann')).toBeNull()
  const again = await club.call('playStroke', { ...at(undone), stroke: { serve: 10 }, roll: 6 })
  expect(announced(again)).toEqual([['houdini'], []])
})

test("a guest's is given when a name is put to the game, and moves with a merge", async () => {
  const club = openClub()
  const game = await escape(club, [null, 'Bo'])
  expect(announced(game)).toEqual([[], []])
  await club.call('moveSeat', { game: game.id, seat: 0, name: 'Annie' })
  const named = await club.call('openGame', { game: game.id })
  expect(announced(named)).toEqual([['houdini'], []])
  await escape(club)
  const [player, into] = [await idOf(club, 'Annie'), await idOf(club, 'Ann')]
  await club.call('mergePlayers', { player, into })
  expect(await escapeOf(club, 'Ann')).toMatchObject({ gameId: game.id, times: 2 })
})

test('one that is collected comes with its last part, and two partners merged are one', async () => {
  const club = openClub()
  const winWith = (partner) => toldMatch(club, ['Ann', 'Bo', partner, null], {}, '0000')
  for (const partner of ['Cy', 'Di', 'Ed', 'Cy', 'Flo'])
    expect(announced(await winWith(partner))[0]).toEqual([])
  expect(await trophyOf(club, 'Ann', 'butterfly')).toMatchObject({ earned: null, found: 4 })
  expect(announced(await winWith('Eddie'))[0]).toEqual(['butterfly'])
  const [player, into] = [await idOf(club, 'Eddie'), await idOf(club, 'Ed')]
  await club.call('mergePlayers', { player, into })
  expect(await trophyOf(club, 'Ann', 'butterfly')).toMatchObject({ earned: null, found: 4 })
})

test('imported and assisted games earn none', async () => {
  const club = openClub()
  await imported(club, [record(['Ann', 'Bo'], { moves: logOf({}, ESCAPE).entries })])
  const view = await club.call('startTennis', tennisPlan(['Ann', 'Bo'], { dice: 'real' }))
  await club.call('tennisHint', at(view))
  expect(await rollOut(club, view, ESCAPE)).toMatchObject({ over: true, assisted: true })
  expect((await profileOf(club, 'Ann')).records).toMatchObject([{ won: 2 }])
  expect(await escapeOf(club, 'Ann')).toBeNull()
})

test('a title is announced by the game that ends its event, and goes if that is voided', async () => {
  const club = openClub()

  const cup = await openEvent(club, 'single-elimination', ['Ann', 'Bo', 'Cy'])
  const titlesIn = ({ earned, seats }) =>
    earned.flatMap(({ title }, seat) => (title ? seats[seat].name : []))
  const semi = await cup.beat('Bo', 'Cy')
  const final = await cup.beat('Bo', 'Ann')
  expect(titlesIn(final)).toEqual(['Bo'])
  expect(titlesIn(await club.call('openGame', { game: semi.id }))).toEqual([])
  expect((await profileOf(club, 'Bo')).titles).toEqual([
    { eventId: cup.id, name: 'The Cup', at: final.endedAt },
  ])
  await club.call('voidGame', { game: final.id, voided: true, confirmed: true })
  expect((await profileOf(club, 'Bo')).titles).toEqual([])
})

test('a trophy from a later version credits old games, a batch at a time', async () => {
  const club = openClub()
  const { store, bulk } = club.services
  const first = await escape(club)
  await club.call('voidGame', { game: (await escape(club)).id, voided: true })
  await escape(club)
  expect(isCrediting(store)).toBe(false)
  // As a version that had never heard of it would have left the club.
  for (const table of ['feats', 'crediting'])
    store.run(`DELETE FROM ${table} WHERE trophy = 'houdini'`)

  await bulk.run('creditGames', 2)
  expect((await profileOf(club, 'Ann')).crediting).toBe(true)
  await escape(club)
  await bulk.run('creditGames', 2)
  expect((await profileOf(club, 'Ann')).crediting).toBe(false)
  expect(await escapeOf(club, 'Ann')).toMatchObject({ gameId: first.id, times: 3 })
})

test("the first release's club is credited as if its games were played today", async () => {
  const [old, fresh] = [await openFilledClub(folderWithFixture()), await openFilledClub()]
  expect(old.dump().feats).toEqual([])
  while (isCrediting(old.services.store)) await old.services.bulk.run('creditGames', 3)
  fresh.services.store.transaction((store) => {
    for (const { id } of fresh.dump().games) retally(store, id, () => {})
  })
  expect(old.dump().feats).not.toEqual([])
  expect(old.dump().feats).toEqual(fresh.dump().feats)
})

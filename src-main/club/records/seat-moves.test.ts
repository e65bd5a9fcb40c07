import { describe, expect, test } from 'vitest'
import { at, idOf, openClub, playOn, sitter, tennisPlan, win } from '../../testing/club'
import { clubLog, openEvent, ratings } from '../../testing/events'

const move = (club, { id }, seat, name) => club.call('moveSeat', { game: id, seat, name })
const infoOf = async (club, { id }) => (await club.call('gamePage', { game: id })).game

test('a rated match is unrated while a guest has a seat, and rated again with a name', async () => {
  const club = openClub()
  const game = await win(club, ['Ann', 'Bo'])
  await move(club, game, 0, 'Cy')
  expect(await ratings(club)).toEqual({ Cy: 1516, Bo: 1484 })
  await move(club, game, 1, null)
  expect(await ratings(club)).toEqual({})
  expect(await infoOf(club, game)).toMatchObject({
    rated: false,
    seats: [{ name: 'Cy' }, { name: 'Guest', playerId: null }],
  })
  await move(club, game, 1, 'ann')
  await move(club, game, 1, 'Ann')
  expect(await ratings(club)).toEqual({ Cy: 1516, Ann: 1484 })
  expect((await clubLog(club)).map((line) => line.replace(/ \(.*\)/, ''))).toEqual([
    'Moved the game of Cy, Guest from Guest to Ann',
    'Moved the game of Cy, Bo from Bo to a guest',
    'Moved the game of Ann, Bo from Ann to Cy',
  ])
})

test('two who sat the wrong way round change places at once, and nobody gets two seats', async () => {
  const club = openClub()
  const { id: game } = await win(club, ['Ann', 'Bo'])
  await club.refused('same-player', 'moveSeat', { game, seat: 0, name: 'bo' })
  const seats = (...names) => names.map((name, seat) => ({ seat, name }))
  await club.refused('same-player', 'moveSeats', { game, seats: seats('New', 'new') })
  await club.call('moveSeats', { game, seats: seats('Bo', 'Ann') })
  expect(await ratings(club)).toEqual({ Bo: 1516, Ann: 1484 })
})

test("only a person's seat in a finished game outside an event can be moved", async () => {
  const club = openClub()
  const rookie = { kind: 'computer', level: 'rookie' }
  const begun = await club.call('startTennis', tennisPlan(['Ann', rookie]))
  const refused = (code, { id }, seat, name = 'Cy') =>
    club.refused(code, 'moveSeat', { game: id, seat, name })
  await refused('not-allowed', begun, 0)
  await playOn(club, begun)
  await refused('not-allowed', begun, 1)
  await refused('not-found', begun, 2)
  await refused('bad-name', begun, 0, ' ')
  const cup = await openEvent(club, 'single-elimination', ['Ann', 'Bo'])
  expect(await refused('not-allowed', await cup.beat('Ann', 'Bo'), 0)).toContain('The Cup')
})

test("the Tour follows a seat, and a pair's match with a guest in it is nobody's", async () => {
  const club = openClub()
  const played = async (...names) => (await club.call('tour', { names }))[0].record.played
  const [{ id: rival }] = await club.call('tour', { names: ['Ann'] })
  const players = ['Ann', 'Bo'].map((name) => ({ name, style: 'slicer' }))
  const begun = await club.call('startTour', { rival, players, held: false, format: 'tiebreak' })
  const seat = begun.seats.findIndex(({ name }) => name === 'Bo')
  const game = await club.call('giveUp', { ...at(begun), seat })
  await move(club, game, seat, 'Cy')
  expect([await played('Ann', 'Bo'), await played('Ann', 'Cy')]).toEqual([0, 1])
  await move(club, game, seat, null)
  expect([await played('Ann'), await played('Ann', 'Cy')]).toEqual([0, 0])
  expect(await club.call('tourResult', { game: game.id })).toMatchObject({ uncounted: 'guest' })
})

test('set-up offers the name that the latest game was put right to, unless it was typed in', async () => {
  const club = openClub()
  await move(club, await win(club, ['Jhon', 'Bo'], { rated: false }), 0, 'John')
  const result = { winners: ['Bo'], losers: ['Cy'], format: 'game', score: '', rated: true }
  await move(club, { id: await club.call('addResult', result) }, 0, 'Di')
  expect((await club.call('settings')).lastTennis).toMatchObject({
    seats: ['John', 'Bo'].map(sitter),
    rated: false,
  })
})

test('a deal of held dice outlasts a typed result and a moved one', async () => {
  const club = openClub()
  async function dealt() {
    const plan = tennisPlan(['Ann', 'Bo'], { rated: true, held: true })
    const view = await club.call('startTennis', plan)
    await club.call('discardGame', at(view))
    return view.board.held
  }
  const hands = await dealt()
  await move(club, await win(club, ['Ann', 'Cy']), 1, 'Bo')
  const sides = { winners: ['Ann'], losers: ['Bo'] }
  await club.call('addResult', { ...sides, format: 'game', score: '', rated: true })
  expect(await dealt()).toEqual(hands)
})

describe('a daily attempt', () => {
  async function attempt(club, name) {
    const view = await playOn(club, await club.call('startDaily', { name }), 3)
    return club.call('giveUp', { ...at(view), seat: 0 })
  }
  const table = async (club) =>
    Object.fromEntries(
      (await club.call('dailyTables', {})).scores.map(({ name, gameId }) => [name, gameId]),
    )

  test('counts for a receiver who had none, and no later one takes its place', async () => {
    const club = openClub()
    const [first] = [await attempt(club, 'Ann'), await attempt(club, 'Ann')]
    await move(club, first, 0, 'Bo')
    expect(await attempt(club, 'Ann')).toMatchObject({ uncounted: 'practice' })
    expect(await table(club)).toEqual({ Bo: first.id })
    await move(club, first, 0, null)
    await attempt(club, 'Bo')
    expect(await table(club)).toEqual({})
    await move(club, first, 0, 'Ann')
    expect(await table(club)).toEqual({ Ann: first.id })
  })

  test('is practice for a receiver who had one, even a later or a void one', async () => {
    const club = openClub()
    const [early, own] = [await attempt(club, 'Ann'), await attempt(club, 'Bo')]
    await move(club, early, 0, 'Bo')
    expect(await table(club)).toEqual({ Bo: own.id })
    await club.call('voidGame', { game: own.id, voided: true })
    expect(await table(club)).toEqual({})
    expect(await infoOf(club, early)).toMatchObject({ uncounted: 'practice' })
  })

  test('that was given away still bars a later one after a merge', async () => {
    const club = openClub()
    await move(club, await attempt(club, 'Anne'), 0, null)
    await attempt(club, 'Ann')
    const [player, into] = [await idOf(club, 'Anne'), await idOf(club, 'Ann')]
    await club.call('mergePlayers', { player, into })
    expect(await table(club)).toEqual({})
  })
})

describe('deleting a player', () => {
  test('waits until they have no game, void or not, and takes them off set-up', async () => {
    const club = openClub()
    const game = await win(club, ['Jhon', 'Bo'])
    const player = await idOf(club, 'Jhon')
    await club.call('voidGame', { game: game.id, voided: true })
    expect(await club.call('profile', { player })).toMatchObject({ canDelete: false })
    await club.refused('not-allowed', 'deletePlayer', { player })
    await move(club, game, 0, null)
    expect(await club.call('profile', { player })).toMatchObject({ canDelete: true })
    await club.call('deletePlayer', { player })
    expect(await club.call('players')).toMatchObject([{ name: 'Bo' }])
    expect((await club.call('settings')).lastTennis.seats).toEqual([null, 'Bo'].map(sitter))
    expect((await clubLog(club))[0]).toBe('Deleted Jhon, who had no games')
  })

  test('waits until they have left their events', async () => {
    const club = openClub()
    const ladder = await openEvent(club, 'ladder', ['Ann', 'Jhon', 'Bo'])
    const player = await idOf(club, 'Jhon')
    expect(await club.refused('not-allowed', 'deletePlayer', { player })).toContain('The Cup')
    await ladder.withdraw('Jhon')
    await club.call('deletePlayer', { player })
    expect((await ladder.view()).entrants).toHaveLength(2)
    expect(await ladder.rungs()).toEqual(['Ann', 'Bo'])
  })
})

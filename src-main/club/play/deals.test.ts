import { expect, test } from 'vitest'
import { at, idOf, openClub, playOn, tennisPlan } from '../../testing/club'
import { openEvent, tennisTerms } from '../../testing/events'
import { folderWithFixture, openFilledClub } from '../../testing/fixture'

const handsIn = ({ seats, board }) =>
  Object.fromEntries(seats.map(({ name }, seat) => [name, board.held[seat]]))
const dealOf = (view) => [view.seats.map(({ name }) => name), handsIn(view)]

const start = (club, names, choices = {}) =>
  club.call('startTennis', tennisPlan(names, { held: true, rated: true, ...choices }))

test('a rated match deals the same hands until one has a result', async () => {
  const club = openClub()
  const first = await start(club, ['Ann', 'Bo'])
  await club.call('discardGame', at(first))
  const left = await start(club, ['Bo', 'Ann'], { format: 'tiebreak' })
  expect(handsIn(left)).toEqual(handsIn(first))

  await playOn(club, left, 1)
  await playOn(club, await start(club, ['Ann', 'Bo'], { rated: false }))
  const played = await start(club, ['Ann', 'Bo'])
  expect(handsIn(played)).toEqual(handsIn(first))

  const { id: game } = await playOn(club, played)
  const again = await club.call('rematch', { game })
  expect(handsIn(again)).not.toEqual(handsIn(first))
  expect(handsIn(await club.call('rematch', { game }))).toEqual(handsIn(again))
})

test('a deal follows its player through merges, and the earlier of two stands', async () => {
  const club = openClub()
  async function dealt(name) {
    const view = await start(club, [name, 'Bo'])
    await club.call('discardGame', at(view))
    return view.board.held
  }
  const merge = async (player, into) =>
    club.call('mergePlayers', { player: await idOf(club, player), into: await idOf(club, into) })

  const hands = await dealt('Ann')
  await club.call('addPlayers', { names: ['Cy'] })
  await merge('Ann', 'Cy')
  expect(await dealt('Cy')).toEqual(hands)
  for (const later of ['Di', 'Ed']) expect(await dealt(later)).not.toEqual(hands)
  await merge('Cy', 'Di')
  await merge('Ed', 'Di')
  expect(await dealt('Di')).toEqual(hands)
  await merge('Di', 'Bo')
  expect(club.dump().deals).toEqual([])
})

test('the same hands are not followed by the same dice', async () => {
  const club = openClub()
  await start(club, ['Ann', 'Bo'])
  await start(club, ['Ann', 'Bo'])
  const [one, other] = club.dump().games
  expect(one.generator).not.toEqual(other.generator)
})

test('an unrated match deals afresh', async () => {
  const club = openClub()
  const unrated = async () => handsIn(await start(club, ['Ann', 'Bo'], { rated: false }))
  expect(await unrated()).not.toEqual(await unrated())
})

test('a Tour match that is discarded keeps its toss and its hands', async () => {
  const club = openClub()
  const [{ id: rival }] = await club.call('tour', { names: ['Ann'] })
  const players = [{ name: 'Ann', style: 'slicer' }]
  const deals = []
  for (let tries = 0; tries < 6; tries++) {
    const view = await club.call('startTour', { rival, players, held: true, format: 'tiebreak' })
    deals.push(dealOf(view))
    await club.call('discardGame', at(view))
  }
  expect(deals).toEqual(deals.map(() => deals[0]))
})

test("an event's match keeps its toss and its hands, however it is reopened", async () => {
  const club = openClub()
  const terms = tennisTerms({ held: true, rated: false })
  const cup = await openEvent(club, 'single-elimination', ['Ann', 'Bo'], { terms })
  const first = dealOf(await cup.start('Ann', 'Bo'))
  for (const dodge of [
    async () => club.call('discardGame', at(await cup.start('Ann', 'Bo'))),
    () => cup.call('changeFormat', { format: 'tiebreak' }),
    () => cup.replace('Bo', 'Cy').then(() => cup.replace('Cy', 'Bo')),
  ]) {
    await dodge()
    expect(dealOf(await cup.start('Ann', 'Bo'))).toEqual(first)
  }
})

test("version 1.1's club is given a table of deals, which outlasts a restart", async () => {
  const folder = folderWithFixture('version-2')
  const club = await openFilledClub(folder)
  expect(club.dump().deals).toEqual([])
  const first = await start(club, ['Ann', 'Bo'])
  await club.call('discardGame', at(first))
  club.services.clubFile.close()

  const later = openClub({ folder, seed: 'other dice' })
  await later.services.clubFile.ready
  expect(handsIn(await start(later, ['Ann', 'Bo']))).toEqual(handsIn(first))
})

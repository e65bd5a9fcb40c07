import { expect, test } from 'vitest'
import { openClub, win } from '../../testing/club'
import { eventPlan, openEvent, tennisTerms } from '../../testing/events'

const rookie = { kind: 'computer', level: 'rookie' }
const pro = { kind: 'computer', level: 'pro' }
const people = (count) => Array.from({ length: count }, (_, index) => `Player ${index + 1}`)
const names = async (event) => (await event.view()).entrants.map(({ name }) => name)

test.each([
  ['bad-entrants', 'round-robin', ['Ann'], {}],
  ['bad-entrants', 'single-elimination', people(65), {}],
  ['bad-entrants', 'ladder', people(65), {}],
  ['bad-entrants', 'round-robin', ['Ann', null], {}],
  ['bad-entrants', 'ladder', ['Ann', rookie], {}],
  ['bad-entrants', 'ladder', [['Ann', 'Bo'], 'Cy'], { terms: tennisTerms({ mode: 'doubles' }) }],
  ['already-entered', 'round-robin', ['Ann', 'Bo', ' ANN'], {}],
  ['wrong-dice', 'round-robin', ['Ann', rookie], { terms: tennisTerms({ dice: 'real' }) }],
  ['bad-name', 'round-robin', ['Ann', 'Bo'], { name: ' ' }],
  ['not-found', 'ladder', ['Ann', 'Bo'], { terms: { mode: 'race', hero: 'nobody' } }],
])('set-up is refused with %s, and nothing is kept (%#)', async (code, kind, entrants, choices) => {
  await openClub().refused(code, 'createEvent', eventPlan(kind, entrants, choices))
})

test('seeding by rating puts the strongest first, and computers after people', async () => {
  const club = openClub()
  await win(club, ['Cy', 'Ann'])
  const entrants = [rookie, 'Ann', pro, 'Bo', rookie, 'Cy']
  const cup = await openEvent(club, 'single-elimination', entrants, { seeding: 'rating' })
  expect(await names(cup)).toEqual(['Cy', 'Bo', 'Ann', 'Club Pro', 'Rookie', 'Rookie 2'])
})

test('seeding at random shuffles the entrants', async () => {
  const cup = await openEvent(openClub(), 'round-robin', people(12), { seeding: 'random' })
  expect(await names(cup)).not.toEqual(people(12))
  expect((await names(cup)).toSorted()).toEqual(people(12).toSorted())
})

test("the estimate adds up each round's own format, without byes or the reset", async () => {
  const club = openClub()
  const { minutes } = await club.call('catalogue')
  const terms = tennisTerms({ formats: { 'last-2': 'set' } })
  const estimate = (kind, terms) => club.call('estimateEvent', { kind, entrants: 5, terms })
  expect(await estimate('single-elimination', terms)).toMatchObject({
    matches: 4,
    minutes: 3 * minutes.game + minutes.set,
  })
  expect(await estimate('double-elimination', terms)).toMatchObject({ matches: 8 })
  const duels = (roundCap) => estimate('round-robin', { mode: 'race', hero: 'pip', roundCap })
  const seats = [{ kind: 'guest' }, { kind: 'guest' }]
  for (const roundCap of [4, undefined]) {
    const race = await club.call('runOptions', { seats, roundCap })
    expect((await duels(roundCap)).minutes).toBe(10 * race.minutes)
  }
})

test('an event can be deleted, with its unfinished game, only until it has a result', async () => {
  const club = openClub()
  const mistake = await openEvent(club, 'round-robin', ['Ann', 'Bo', 'Cy'])
  await mistake.start('Ann', 'Bo')
  await mistake.call('deleteEvent')
  expect(await club.call('events')).toEqual([])
  expect(await club.call('unfinishedGames')).toEqual([])

  const cup = await openEvent(club, 'round-robin', ['Ann', 'Bo', 'Cy'])
  await cup.type('Ann', 'Bo')
  await cup.refused('not-allowed', 'deleteEvent')
})

test('the list of events needs no log', async () => {
  const club = openClub()
  await (await openEvent(club, 'single-elimination', ['Ann', 'Bo'])).type('Bo', 'Ann')
  await openEvent(club, 'single-elimination', people(4))
  club.services.store.run('DROP TABLE event_log')
  expect(await club.call('events')).toMatchObject([
    { summary: '4 entrants, Semi-finals', endedAt: null, champions: [] },
    { endedAt: club.world.time, champions: ['Bo'] },
  ])
})

test('entrants follow a rename and a merge, and two who have met cannot be merged', async () => {
  const club = openClub()
  const cup = await openEvent(club, 'single-elimination', ['Ann', 'Bo'])
  await cup.type('Ann', 'Bo')
  const [ann, bo] = await club.call('players')
  expect(await club.refused('same-player', 'mergePlayers', { player: ann.id, into: bo.id })).toBe(
    'Ann and Bo have shared a match, so they cannot be one person: Match 1, Final in The Cup',
  )
  const [anne] = await club.call('addPlayers', { names: ['Anne'] })
  await club.call('mergePlayers', { player: ann.id, into: anne.id })
  await club.call('renamePlayer', { player: bo.id, name: 'Bob' })
  expect(await cup.texts()).toEqual(['Anne beat Bob (typed in)'])
  expect(await club.call('events')).toMatchObject([
    { champions: ['Anne'], winners: [{ name: 'Anne', level: null }] },
  ])
})

test('a retired player keeps their place but starts no match, and can be withdrawn', async () => {
  const club = openClub()
  const cup = await openEvent(club, 'single-elimination', ['Ann', 'Bo'])
  const [ann] = await club.call('players')
  await club.call('retirePlayer', { player: ann.id, retired: true })
  expect(await cup.refused('not-allowed', 'playFixture', { fixture: 0 })).toMatch('Ann has retired')
  await cup.withdraw('Ann')
  expect(await cup.champions()).toEqual(['Bo'])
})

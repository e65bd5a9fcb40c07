import { expect, test } from 'vitest'
import { at, idOf, openClub, playOn, sitter } from '../../testing/club'
import { eventPlan, openEvent, ratings, tennisTerms } from '../../testing/events'

const FIVE = ['Ann', 'Bo', 'Cy', 'Di', 'Ed']
const terms = tennisTerms({ mode: 'doubles', format: 'tiebreak', rules: 'advanced' })

async function openNight(names = FIVE, club = openClub()) {
  const night = await openEvent(club, 'games-night', names, { terms, minutes: 60 })
  const onCourt = async () => (await night.view()).fixtures[0]
  const open = async () => night.call('playFixture', { fixture: (await onCourt()).fixture })
  const play = async (moves?) => playOn(club, await open(), moves)
  return { ...night, club, onCourt, open, play }
}

test('its matches are ordinary rated games, and the winner of its final keeps the title', async () => {
  const { club, view, call, play, champions } = await openNight()
  for (let match = 0; match < 5; match++) await play()
  const { night } = await view()
  expect(night.table.map(({ played }) => played)).toEqual([4, 4, 4, 4, 4])
  expect(Object.keys(await ratings(club, 'doubles'))).toHaveLength(5)

  await call('callFinal', { finalists: night.finals[0] })
  const final = await play()
  const winner = final.seats.find(({ place }) => place === 1).name
  expect([final.mode, await champions()]).toEqual(['singles', [winner]])
  expect(await club.call('events')).toMatchObject([{ kind: 'games-night', champions: [winner] }])
  expect((await club.call('history', {})).games).toHaveLength(6)
})

test('awards are read from the games that stand', async () => {
  const { view, call, play } = await openNight()
  const game = await play()
  const rally = (await call('awards')).find(({ id }) => id === 'rally')
  expect(rally.figures).toEqual({ shots: game.board.stats.longestRally })
  await call('voidResult', { result: (await view()).results[0].id, voided: true })
  expect(await call('awards')).toEqual([])
})

test('a result names a side by either of its people, and can be corrected', async () => {
  const { view, call, onCourt, refused } = await openNight()
  const [{ fixture, sides }, next] = (await view()).fixtures
  await refused('match-not-ready', 'playFixture', { fixture: next.fixture })
  await call('typeResult', { fixture, winner: sides[1][1], score: '7-2' })
  await refused('match-decided', 'typeResult', { fixture, winner: sides[1][1], score: '7-2' })
  const top = async () => (await view()).night.table.filter(({ place }) => place === 1)
  expect(await top()).toMatchObject(sides[1].toSorted().map((entrant) => ({ entrant, margin: 5 })))

  const [{ id: result }] = (await view()).results
  await call('correctResult', { result, winner: sides[0][1], score: '8-6' })
  expect(await top()).toMatchObject(sides[0].toSorted().map((entrant) => ({ entrant, margin: 2 })))
  expect(await onCourt()).toEqual(next)
  await call('concede', { fixture: next.fixture, loser: next.sides[0][1] })
  expect((await view()).results[0]).toMatchObject({
    fixture: 'Match 2',
    typed: { winner: next.sides[1][0], givenAway: true },
  })
})

test('a match can change until a ball is hit, and then keeps its players', async () => {
  const { club, view, call, refused, onCourt, open, play } = await openNight()
  await open()
  const [{ fixture, sides, bench }] = (await view()).night.matches
  await call('swapEntrants', { fixture, off: sides[0][1], on: bench[0] })
  expect(await club.call('unfinishedGames')).toEqual([])
  await refused('stale', 'playFixture', { fixture })

  const game = await play(1)
  const begun = await onCourt()
  await refused('not-allowed', 'swapEntrants', {
    fixture: begun.fixture,
    off: bench[0],
    on: sides[0][1],
  })
  await call('markAway', { entrant: bench[0], away: true })
  expect(await onCourt()).toEqual(begun)
  expect((await playOn(club, game)).over).toBe(true)
  expect((await onCourt()).sides.flat()).not.toContain(bench[0])
})

test('going home in mid-match retires from it, and coming back keeps the record', async () => {
  const { view, call, refused, play, withdraw, idOf } = await openNight()
  const { name } = (await play(3)).seats[1]
  await withdraw(name)
  const entrant = await idOf(name)
  const row = async () => (await view()).night.table.find((one) => one.entrant === entrant)
  expect(await row()).toMatchObject({ presence: 'gone', played: 1, won: 0 })
  expect((await view()).fixtures.flatMap(({ sides }) => sides.flat())).not.toContain(entrant)
  await call('joinEvent', { members: [sitter(name)] })
  expect(await row()).toMatchObject({ presence: 'here', played: 1 })
  await refused('already-entered', 'joinEvent', { members: [sitter(name)] })
})

test('a final whose game is voided is played again, and one given up unhit still counts', async () => {
  const { club, view, call, play, open, champions } = await openNight()
  await play()
  await call('callFinal', { finalists: (await view()).night.finals[0] })
  await club.call('voidGame', { game: (await play()).id, voided: true, confirmed: true })
  expect(await view()).toMatchObject({ endedAt: null, night: { matches: [{ begun: false }] } })
  const again = await open()
  await club.call('giveUp', { ...at(again), seat: 0 })
  expect(await champions()).toEqual([again.seats[1].name])
})

test('a mistyped name that went home unplayed is forgotten, and can be merged', async () => {
  const { club, view, withdraw } = await openNight([...FIVE, 'Anne'])
  await withdraw('Anne')
  await club.call('mergePlayers', {
    player: await idOf(club, 'Anne'),
    into: await idOf(club, 'Ann'),
  })
  expect(await view()).toMatchObject({ summary: '5 people, 0 matches played' })
})

test('a player who retires is put on a break', async () => {
  const { club, view, idOf: entrantOf } = await openNight()
  await club.call('retirePlayer', {
    player: await idOf(club, 'Bo'),
    retired: true,
    confirmed: true,
  })
  expect((await view()).fixtures[0].sides.flat()).not.toContain(await entrantOf('Bo'))
})

test('it takes 2 to 16 people, at tennis', async () => {
  const club = openClub()
  const names = (length) => Array.from({ length }, (_, index) => `Player ${index}`)
  for (const entrants of [
    names(1),
    names(17),
    [
      ['Ann', 'Bo'],
      ['Cy', 'Di'],
    ],
  ]) {
    await club.refused('bad-entrants', 'createEvent', eventPlan('games-night', entrants, { terms }))
  }
  const race = { terms: { mode: 'race', hero: 'bramble' } }
  await club.refused('not-allowed', 'createEvent', eventPlan('games-night', FIVE, race))
  const { refused } = await openNight(names(16), club)
  await refused('bad-entrants', 'joinEvent', { members: [sitter('Ann')] })
})

test('the score so far is told in the order of the sides, however the toss fell', async () => {
  const { club, view, onCourt, open } = await openNight()
  const tosses = new Set()
  while (tosses.size < 2) {
    let game = await open()
    while (game.summary === '0-0') game = await playOn(club, game, 1)
    const { entrants } = await view()
    const { sides, underWay } = await onCourt()
    const { name } = entrants.find(({ id }) => id === sides[0][0])
    const side = game.seats.findIndex((seat) => seat.name === name) % 2
    expect(underWay).toBe((game.summary === '1-0') === (side === 0) ? '1-0' : '0-1')
    tosses.add(side)
    await playOn(club, game)
  }
})

test('going home when ahead is logged as a retirement, and earns no points', async () => {
  const { club, view, call, open } = await openNight()
  let game = await open()
  while (game.summary === '0-0') game = await playOn(club, game, 1)
  const leader = game.seats[game.summary === '1-0' ? 0 : 1].name
  const { id: entrant } = (await view()).entrants.find(({ name }) => name === leader)
  await call('withdrawEntrant', { entrant })
  expect((await view()).night.table.map(({ margin }) => margin)).toEqual([0, 0, 0, 0, 0])
  expect((await club.call('clubLog', {}))[1].text).toMatch(/ retired against /)
})

test.each([
  [0, 'so the final would be called off', false],
  [1, 'but the final would stand', true],
])('a correction that unseats the finalists asks, %i strokes in', async (strokes, fate, stands) => {
  const { club, id: event, view, call, onCourt, play } = await openNight()
  const { fixture, sides } = await onCourt()
  await call('typeResult', { fixture, winner: sides[0][0], score: '7-2' })
  await call('callFinal', { finalists: sides[0] })
  await play(strokes)
  const correction = { result: (await view()).results[0].id, winner: sides[1][0], score: '7-2' }
  expect(await club.attempt('correctResult', { event, ...correction })).toMatchObject({
    code: 'needs-confirmation',
    message: `The finalists would no longer be the top two, ${fate}`,
  })
  await call('correctResult', { ...correction, confirmed: true })
  expect((await view()).night.matches[0].final).toBe(stands)
})

test('a night of sets goes by games, which a typed score has too', async () => {
  const sets = { terms: tennisTerms({ format: 'set' }) }
  const night = await openEvent(openClub(), 'games-night', ['Ann', 'Bo'], sets)
  await night.type('Ann', 'Bo', '6-4')
  await night.type('Bo', 'Ann', '6-1')
  expect((await night.view()).night).toMatchObject({
    marginIn: 'games',
    table: [{ margin: 1.5 }, { margin: -1.5 }],
  })
  await night.call('endSeason')
  expect(await night.champions()).toEqual(['Bo'])
})

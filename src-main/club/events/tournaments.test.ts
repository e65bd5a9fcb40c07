import { expect, test } from 'vitest'
import { at, openClub, playOn } from '../../testing/club'
import { clubLog, openEvent, ratings, tennisTerms } from '../../testing/events'

const FOUR = ['Ann', 'Bo', 'Cy', 'Di']
const duel = { terms: { mode: 'race', hero: 'pip', roundCap: 1 } }

test.each([
  ['single-elimination', tennisTerms({ format: 'short-set' }), FOUR],
  ['double-elimination', tennisTerms({ mode: 'doubles' }), [FOUR.slice(0, 2), FOUR.slice(2)]],
  ['round-robin', { ...duel.terms, roundCap: 2 }, ['Ann', { kind: 'computer', level: 'pro' }]],
])("a %s takes each game's winner and score, to its champion", async (kind, terms, entrants) => {
  const club = openClub()
  const cup = await openEvent(club, kind, entrants, { terms })
  for (let view = await cup.view(); view.tournament.next; view = await cup.view()) {
    const fixture = view.tournament.next.id
    const game = await playOn(club, await cup.call('playFixture', { fixture }))
    const [winners, score] = (await cup.texts())[0].split(' beat ')
    const won = game.seats.filter(({ place }) => place === 1).map(({ name }) => name)
    expect(winners.split(' & ').toSorted()).toEqual(won.toSorted())
    expect(score).toContain(game.summary)
  }
  expect(await cup.champions()).not.toEqual([])
  expect(await club.call('unfinishedGames')).toEqual([])
})

test('a second click continues the same game, and a toss picks the server', async () => {
  const club = openClub()
  const annServes = new Set()
  for (let toss = 0; toss < 12; toss++) {
    const names = ['Ann', `Bo ${toss}`]
    const cup = await openEvent(club, 'single-elimination', names)
    const game = await cup.start(...names)
    expect((await cup.start(...names)).id).toBe(game.id)
    annServes.add(game.seats[game.toPlay].name === 'Ann')
    await club.call('discardGame', at(game))
    expect((await cup.view()).tournament.next.status).toBe('ready')
  }
  expect(annServes.size).toBe(2)
})

test("a game's end is not saved if its event's change cannot be", async () => {
  const club = openClub()
  const cup = await openEvent(club, 'single-elimination', ['Ann', 'Bo'])
  const game = await cup.start('Ann', 'Bo')
  club.services.store.run(
    `CREATE TRIGGER full BEFORE INSERT ON event_log BEGIN SELECT raise(ABORT, 'disk full'); END`,
  )
  await club.refused('internal', 'giveUp', { ...at(game), seat: 0 })
  club.services.store.run('DROP TRIGGER full')
  await club.call('giveUp', { ...at(game), seat: 0 })
  expect(await cup.champions()).toEqual([game.seats[1].name])
})

test('each round has its own format, and a typed score must fit it', async () => {
  const club = openClub()
  const terms = tennisTerms({ formats: { 'last-2': 'best-of-3' } })
  const cup = await openEvent(club, 'single-elimination', ['Ann', 'Bo', 'Cy'], { terms })
  const [winner, fixture] = [await cup.idOf('Ann'), await cup.fixtureOf('Bo', 'Cy')]
  await cup.refused('not-entered', 'typeResult', { fixture, winner, score: '' })
  await cup.refused('match-not-ready', 'playFixture', { fixture: 2 })
  await cup.refused('not-found', 'playFixture', { fixture: 3 })
  await cup.type('Bo', 'Cy')
  await cup.refused('match-decided', 'playFixture', { fixture })

  await playOn(club, await cup.start('Ann', 'Bo'), 3)
  await cup.refused('bad-score', 'typeResult', { fixture: 2, winner, score: '6-4' })
  await cup.type('Ann', 'Bo', '6-4 6-7(10-12) 7-5')
  expect((await clubLog(club))[0]).toBe('The Cup: Ann beat Bo 6-4 6-7(10) 7-5 (typed in)')
  expect(await club.call('unfinishedGames')).toEqual([])
  expect(await ratings(club)).toEqual({})
})

test('withdrawing from a half-played match is a rated loss, and leaves no game', async () => {
  const club = openClub()
  const cup = await openEvent(club, 'round-robin', FOUR)
  await playOn(club, await cup.start('Ann', 'Bo'), 2)
  await cup.start('Ann', 'Cy')
  await cup.withdraw('Ann')
  expect(await club.call('unfinishedGames')).toEqual([])
  expect(await ratings(club)).toEqual({ Bo: 1516, Ann: 1484 })
  expect(await cup.texts()).toEqual(['Ann withdrew', 'Bo beat Ann by retirement'])
  const { standings } = (await cup.view()).tournament
  expect(standings.map(({ won }) => won)).toEqual([1, 1, 1, 0])
  await cup.refused('nothing-to-play', 'withdrawEntrant', { entrant: await cup.idOf('Ann') })
})

test('a walkover drops a half-played duel, and the opponent advances', async () => {
  const club = openClub()
  const cup = await openEvent(club, 'single-elimination', ['Ann', 'Bo'], duel)
  await playOn(club, await cup.start('Ann', 'Bo'), 1)
  await cup.call('concede', { fixture: 0, loser: await cup.idOf('Ann') })
  expect(await cup.champions()).toEqual(['Bo'])
  expect(await club.call('unfinishedGames')).toEqual([])
  expect(await clubLog(club)).toEqual(['The Cup: Ann gave a walkover to Bo'])
})

test('a tied duel is played again on a new seed, and abandoning one loses it', async () => {
  const club = openClub()
  const cup = await openEvent(club, 'single-elimination', ['Ann', 'Bo'], duel)
  const tie = await playOn(club, await cup.start('Ann', 'Bo'))
  expect(tie.seats).toMatchObject([1, 1].map((place) => ({ place, hero: 'pip' })))
  expect((await cup.view()).fixtures).toMatchObject([{ tied: true, underWay: null }])

  const again = await cup.start('Ann', 'Bo')
  const game = await playOn(club, await club.call('giveUp', { ...at(again), seat: 0 }))
  expect(game.seed).not.toBe(tie.seed)
  await club.call('voidGame', { game: tie.id, voided: true })
  expect(await cup.champions()).toEqual([game.seats[1].name])
})

test("a duel is typed as two scores, the winner's first", async () => {
  const cup = await openEvent(openClub(), 'single-elimination', ['Ann', 'Bo'], duel)
  const typed = { fixture: 0, winner: await cup.idOf('Bo') }
  for (const score of ['', '12', '40-120']) {
    await cup.refused('bad-score', 'typeResult', { ...typed, score })
  }
  expect((await cup.type('Bo', 'Ann', '120 – 40')).text).toBe('Bo beat Ann 120-40 (typed in)')
})

test('computers keep their names from the draw, and their matches are never rated', async () => {
  const club = openClub()
  const rookie = { kind: 'computer', level: 'rookie' }
  const cup = await openEvent(club, 'round-robin', ['Ann', 'Bo', rookie, rookie])
  const game = await playOn(club, await cup.start('Ann', 'Rookie 2'))
  expect(game.rated).toBe(false)
  expect(game.seats.map(({ name }) => name).toSorted()).toEqual(['Ann', 'Rookie 2'])
  expect((await cup.start('Ann', 'Bo')).rated).toBe(true)
  expect((await cup.view()).fixtures.filter(({ computersOnly }) => computersOnly)).toHaveLength(1)
})

test('Hero Run has one strength of computer', async () => {
  const entrants = ['Ann', { kind: 'computer', level: 'rookie' }]
  const cup = await openEvent(openClub(), 'round-robin', entrants, duel)
  expect((await cup.view()).entrants[1].members).toMatchObject([{ level: 'champion' }])
})

test('a duel of two computers is level, and goes to the one seeded higher', async () => {
  const club = openClub()
  const computer = { kind: 'computer', level: 'champion' }
  const terms = { ...duel.terms, roundCap: 3 }
  const cup = await openEvent(club, 'single-elimination', [computer, computer], { terms })
  const game = await playOn(club, await cup.start('Champion', 'Champion 2'))
  expect(game.seats.map(({ place }) => place)).toEqual([1, 1])
  expect(await cup.champions()).toEqual(['Champion'])
})

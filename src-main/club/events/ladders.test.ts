import { expect, test } from 'vitest'
import { at, idOf, openClub, playOn, sitter } from '../../testing/club'
import { DAY, clubLog, openEvent, ratings, tennisTerms } from '../../testing/events'

const FIVE = ['Ann', 'Bo', 'Cy', 'Di', 'Ed']
const withDeadline = { ladder: { deadlineDays: 2 } }

test('a winning challenger takes the rung, and the season ends with a champion', async () => {
  const ladder = await openEvent(openClub(), 'ladder', FIVE)
  const [challenger, defender] = [await ladder.idOf('Ed'), await ladder.idOf('Ann')]
  await ladder.refused('out-of-reach', 'challenge', { challenger, defender })
  await ladder.call('markAway', { entrant: await ladder.idOf('Cy'), away: true })
  await ladder.challenge('Ed', 'Ann')
  await ladder.start('Ed', 'Ann')
  await ladder.refused('challenge-started', 'cancelChallenge', { fixture: 1 })
  await ladder.refused('challenge-started', 'endSeason')
  await ladder.beat('Ed', 'Ann')
  expect(await ladder.rungs()).toEqual(['Ed', 'Ann', 'Bo', 'Cy', 'Di'])
  await ladder.call('endSeason')
  expect(await ladder.champions()).toEqual(['Ed'])
  await ladder.refused('event-over', 'joinEvent', { members: [sitter('Flo')] })
})

test('a deadline that passed while the app was closed is a forfeit, dated when it was due', async () => {
  const before = openClub()
  const ladder = await openEvent(before, 'ladder', FIVE, withDeadline)
  await ladder.challenge('Cy', 'Ann')
  await ladder.challenge('Ed', 'Di')
  await playOn(before, await ladder.start('Ed', 'Di'), 1)

  const club = openClub({ folder: before.folder })
  club.world.time += 9 * DAY
  expect(await club.call('events')).toMatchObject([
    { summary: '5 on the ladder, 1 open challenge' },
  ])
  expect(await club.call('clubLog', {})).toMatchObject([
    { at: before.world.time + 2 * DAY, text: 'The Cup: Ann forfeited to Cy at the deadline' },
  ])
  expect(await ladder.rungs()).toEqual(['Cy', 'Ann', 'Bo', 'Di', 'Ed'])
})

test('a forfeit that was due comes before the result of a game that ends later', async () => {
  const club = openClub()
  const ladder = await openEvent(club, 'ladder', FIVE, withDeadline)
  await ladder.challenge('Cy', 'Ann')
  await ladder.challenge('Di', 'Bo')
  const game = await playOn(club, await ladder.start('Di', 'Bo'), 1)
  club.world.time += 3 * DAY
  await club.call('giveUp', {
    ...at(game),
    seat: game.seats.findIndex(({ name }) => name === 'Bo'),
  })
  expect(await ladder.texts()).toEqual(['Di beat Bo by retirement', 'Cy beat Ann by forfeit'])
})

test('discarding an unhit match puts its challenge back under the deadline', async () => {
  const club = openClub()
  const ladder = await openEvent(club, 'ladder', FIVE, withDeadline)
  await ladder.challenge('Bo', 'Ann')
  await club.call('discardGame', at(await ladder.start('Bo', 'Ann')))
  expect((await ladder.view()).ladder.open).toMatchObject([{ started: false }])
  club.world.time += 2 * DAY
  await club.call('events')
  expect(await clubLog(club)).toEqual(['The Cup: Ann forfeited to Bo at the deadline'])
})

test.each([
  ['match', tennisTerms()],
  ['duel', { mode: 'race', hero: 'pip' }],
])('a %s that is opened and left does not hold off its deadline', async (_, terms) => {
  const club = openClub()
  const ladder = await openEvent(club, 'ladder', FIVE, { terms, ...withDeadline })
  await ladder.challenge('Bo', 'Ann')
  const game = await ladder.start('Bo', 'Ann')
  const dueAt = club.world.time + 2 * DAY
  expect((await ladder.view()).fixtures).toMatchObject([{ dueAt }])

  club.world.time += 3 * DAY
  expect(await club.refused('not-found', 'giveUp', { ...at(game), seat: 0 })).toMatch(
    'Bo beat Ann by forfeit',
  )
  expect((await ladder.view()).results).toMatchObject([
    { text: 'Bo beat Ann by forfeit', at: dueAt },
  ])
  expect(await club.call('unfinishedGames')).toEqual([])
})

test('a result typed after the deadline is told of the forfeit', async () => {
  const club = openClub()
  const ladder = await openEvent(club, 'ladder', FIVE, withDeadline)
  await ladder.challenge('Bo', 'Ann')
  const typed = { fixture: 1, winner: await ladder.idOf('Ann'), score: '' }
  club.world.time += 2 * DAY
  expect(await ladder.refused('not-found', 'typeResult', typed)).toBe(
    'That challenge is not open: Bo beat Ann by forfeit, which can be corrected under Results',
  )
})

test('leaving loses a started challenge and cancels an unstarted one', async () => {
  const club = openClub()
  const ladder = await openEvent(club, 'ladder', FIVE)
  await ladder.challenge('Cy', 'Ann')
  await ladder.challenge('Ed', 'Bo')
  await playOn(club, await ladder.start('Cy', 'Ann'), 2)
  await ladder.withdraw('Ann')
  await ladder.withdraw('Bo')
  expect(await ladder.rungs()).toEqual(['Cy', 'Di', 'Ed'])
  expect(await ladder.texts()).toEqual(['Cy beat Ann by retirement'])
  expect(await ratings(club)).toEqual({ Cy: 1516, Ann: 1484 })
  expect((await ladder.view()).fixtures).toEqual([])
  expect(await club.call('unfinishedGames')).toEqual([])
})

test('a pair returns at the bottom with its record, and nobody is in two pairs at once', async () => {
  const terms = tennisTerms({ mode: 'doubles' })
  const pairs = [FIVE.slice(0, 2), FIVE.slice(2, 4)]
  const ladder = await openEvent(openClub(), 'ladder', pairs, { terms })
  await ladder.challenge('Cy & Di', 'Ann & Bo')
  await ladder.beat('Cy & Di', 'Ann & Bo')
  const join = (...names) => ({ members: names.map(sitter) })
  expect(await ladder.refused('already-entered', 'joinEvent', join('Ed', 'Di'))).toBe(
    'Di is already on the ladder',
  )
  await ladder.withdraw('Cy & Di')
  await ladder.call('joinEvent', join('Di', 'Cy'))
  expect(await ladder.rungs()).toEqual(['Ann & Bo', 'Cy & Di'])
  expect((await ladder.view()).ladder.rungs[1].won).toBe(1)
})

test('a tied duel keeps its challenge started, to be played again', async () => {
  const club = openClub()
  const terms = { mode: 'race', hero: 'pip', roundCap: 1 }
  const ladder = await openEvent(club, 'ladder', ['Ann', 'Bo'], { terms, ...withDeadline })
  await ladder.challenge('Bo', 'Ann')
  await playOn(club, await ladder.start('Bo', 'Ann'))
  club.world.time += 3 * DAY
  expect((await ladder.view()).fixtures).toMatchObject([{ tied: true }])
  await ladder.start('Bo', 'Ann')
  await ladder.withdraw('Ann')
  expect(await ladder.texts()).toEqual(['Bo beat Ann by forfeit'])
  expect(await club.call('unfinishedGames')).toEqual([])
})

test("a tournament refuses a ladder's calls", async () => {
  const cup = await openEvent(openClub(), 'round-robin', FIVE)
  await cup.refused('not-allowed', 'endSeason')
  await cup.refused('not-found', 'event', { event: 99 })
})

test('a retired player wins no forfeit, and is skipped', async () => {
  const club = openClub()
  const ladder = await openEvent(club, 'ladder', FIVE, withDeadline)
  await ladder.challenge('Bo', 'Ann')
  await club.call('retirePlayer', {
    player: await idOf(club, 'Bo'),
    retired: true,
    confirmed: true,
  })
  club.world.time += 3 * DAY
  expect([await ladder.rungs(), await ladder.texts()]).toEqual([FIVE, []])

  const [ann, bo, cy] = await Promise.all(['Ann', 'Bo', 'Cy'].map(ladder.idOf))
  await ladder.refused('entrant-away', 'challenge', { challenger: cy, defender: bo })
  await ladder.refused('not-allowed', 'markAway', { entrant: bo, away: false })
  await ladder.refused('not-allowed', 'challenge', { challenger: bo, defender: ann })
})

test('retiring can ask before it cancels a challenge, opened or not', async () => {
  const club = openClub()
  const ladder = await openEvent(club, 'ladder', FIVE)
  await ladder.challenge('Bo', 'Ann')
  await ladder.challenge('Di', 'Cy')
  await ladder.start('Di', 'Cy')
  const retiring = async (name) => ({
    player: await idOf(club, name),
    retired: true,
  })
  expect(await club.refused('needs-confirmation', 'retirePlayer', await retiring('Ann'))).toBe(
    'That would cancel Bo v Ann in The Cup',
  )
  await club.refused('needs-confirmation', 'retirePlayer', await retiring('Di'))
  await club.call('retirePlayer', await retiring('Ed'))
  await club.call('retirePlayer', { ...(await retiring('Di')), confirmed: true })
  expect((await ladder.view()).fixtures).toMatchObject([{ fixture: 1 }])
  expect(await club.call('unfinishedGames')).toEqual([])
})

test('a player who retires in mid-match is away as soon as it ends', async () => {
  const club = openClub()
  const ladder = await openEvent(club, 'ladder', ['Ann', 'Bo'])
  await ladder.challenge('Bo', 'Ann')
  await playOn(club, await ladder.start('Bo', 'Ann'), 1)
  await club.call('retirePlayer', {
    player: await idOf(club, 'Ann'),
    retired: true,
    confirmed: true,
  })
  await ladder.beat('Ann', 'Bo')
  expect((await ladder.view()).ladder.rungs.map(({ away }) => away)).toEqual([true, false])
})

test('a misspelt name that joined and left is forgotten by a merge', async () => {
  const club = openClub()
  const ladder = await openEvent(club, 'ladder', ['Robrt', 'Robert', 'Ann'])
  await ladder.withdraw('Robrt')
  const [player, into] = [await idOf(club, 'Robrt'), await idOf(club, 'Robert')]
  await club.call('mergePlayers', { player, into })
  expect(await ladder.rungs()).toEqual(['Robert', 'Ann'])
  expect((await ladder.view()).entrants.map(({ name }) => name)).toEqual(['Robert', 'Ann'])
})

import { expect, test } from 'vitest'
import { TROPHIES } from '../../rules/trophies'
import { at, idOf, openClub, playOn, sitter } from '../../testing/club'
import { tennisPlan, win } from '../../testing/play'

const startTour = (club, names, rival = 'tortoise') =>
  club.call('startTour', {
    rival,
    players: names.map((name) => ({ name, style: 'slicer' })),
    held: true,
    format: 'tiebreak',
  })

async function beatFirstRival(club, ...names) {
  for (;;) {
    const view = await playOn(club, await startTour(club, names))
    if (view.seats.some(({ rival, place }) => !rival && place === 1)) return view
  }
}

const startRun = (club, name, rules?, hero = 'pip') =>
  club.call('startRun', { seats: [{ who: sitter(name), hero }], rules })
const run = async (club, name, rules?) => playOn(club, await startRun(club, name, rules))
const tablesOf = async (club) =>
  (await club.call('leaders')).map(({ of, rank }) => (of === 'scores' ? rank : of))

test('a new club is at the start of everything, and has no tables', async () => {
  const club = openClub()
  expect(await club.call('tennisStanding')).toMatchObject({
    match: null,
    tour: { party: null, who: [], beaten: 0, rival: { id: 'tortoise' } },
  })
  expect(await club.call('runStanding')).toEqual({ classic: null, adventure: null })
  expect(await club.call('leaders')).toEqual([])
})

test("a lone player's table is of wins against the computer, once there is one", async () => {
  const club = openClub()
  const plan = tennisPlan(['Ann', { kind: 'computer', level: 'rookie' }])
  await club.call('giveUp', { ...at(await club.call('startTennis', plan)), seat: 0 })
  expect(await club.call('leaders')).toEqual([])
  while ((await playOn(club, await club.call('startTennis', plan))).seats[0].place !== 1);
  expect(await club.call('leaders')).toMatchObject([{ of: 'all-wins', rows: [{ figure: 1 }] }])
})

test('a guest can meet the first rival, and the win opens the second once it has a name', async () => {
  const club = openClub()
  const { id: game, seats } = await beatFirstRival(club, '')
  expect(await club.call('players')).toEqual([])
  expect(await club.call('tourResult', { game })).toMatchObject({
    uncounted: 'guest',
    party: { players: [{ name: '' }] },
  })
  await expect(startTour(club, [''], 'chameleon')).rejects.toThrow(/Old Mossback first/)
  expect(await club.call('leaders')).toEqual([])

  await club.call('moveSeat', { game, seat: seats.findIndex(({ rival }) => !rival), name: 'Ann' })
  expect((await club.call('tennisStanding')).tour).toMatchObject({
    who: [{ name: 'Ann' }],
    beaten: 1,
    rival: { id: 'chameleon' },
  })
  expect((await club.call('settings')).lastTour.players).toMatchObject([{ name: 'Ann' }])
})

test("a guest's win is not promised the next rival when a name would not open it", async () => {
  const club = openClub()
  const { id: game } = await beatFirstRival(club, '')
  await club.call('voidGame', { game, voided: true })
  expect((await club.call('tourResult', { game })).uncounted).toBe('voided')
})

test("a pair's Tour is their own, and is on each one's page", async () => {
  const club = openClub()
  await beatFirstRival(club, 'Ann', 'Bo')
  await startTour(club, ['Bo'])
  const pair = { who: [{ name: 'Ann' }, { name: 'Bo' }] }
  expect(await club.call('leaders')).toMatchObject([{ of: 'tour', rows: [{ ...pair, figure: 1 }] }])
  expect((await club.call('profile', { player: await idOf(club, 'Bo') })).tours).toMatchObject([
    { ...pair, beaten: 1 },
    { who: [{ name: 'Bo' }], beaten: 0 },
  ])
  await club.call('retirePlayer', { player: await idOf(club, 'Ann'), retired: true })
  expect(await club.call('leaders')).toEqual([])
})

test('each way to play follows its own last player, but not a void game or a retired player', async () => {
  const club = openClub()
  await win(club, ['Ann', 'Bo'])
  const { id: game } = await win(club, ['Cy', 'Bo'])
  const { seats } = await run(club, 'Di')
  await run(club, 'Ed', 'adventure')
  const begun = await startRun(club, 'Ed', 'adventure', 'nox')
  expect(await club.call('runStanding')).toMatchObject({
    classic: { who: { name: 'Di' }, hero: 'pip', best: seats[0].score },
    adventure: {
      who: { name: 'Ed' },
      hero: 'pip',
      unfinished: { game: begun.id, rank: 1, hero: 'nox' },
    },
  })
  await club.call('giveUp', { ...at(begun), seat: 0 })
  expect((await club.call('runStanding')).adventure.unfinished).toBeNull()

  const match = async () => (await club.call('tennisStanding')).match
  expect(await match()).toMatchObject({ who: { name: 'Cy' }, won: 1, lost: 0 })
  await club.call('voidGame', { game, voided: true })
  await club.call('retirePlayer', { player: await idOf(club, 'Ann'), retired: true })
  expect(await match()).toMatchObject({ who: { name: 'Bo' }, won: 0, lost: 1 })
})

test('the tables are the three most played, and high scores open on the last played', async () => {
  const club = openClub()
  await run(club, 'Ann')
  await run(club, 'Ann', 'adventure')
  expect(await tablesOf(club)).toEqual([0, 1])
  expect((await club.call('boardsInUse')).scores.map(({ rank }) => rank)).toEqual([1, 0])
  await win(club, ['Ann', 'Bo'])
  await playOn(club, await club.call('startDaily', { name: 'Bo' }))
  expect(await tablesOf(club)).toEqual(['wins', 1, 'daily'])
  await run(club, 'Bo')
  expect(await tablesOf(club)).toEqual(['wins', 0, 'daily'])
  expect((await club.call('boardsInUse')).scores.map(({ rank }) => rank)).toEqual([0, 1])
})

test('set-up follows a guest who names the latest game, and no earlier one', async () => {
  const club = openClub()
  const earlier = await win(club, [null, null], { rated: false })
  const { id: game } = await win(club, [null, null], { rated: false })
  const offered = async () => (await club.call('settings')).lastTennis
  await club.call('moveSeat', { game: earlier.id, seat: 0, name: 'Cy' })
  expect((await offered()).seats).toEqual([null, null].map(sitter))
  const seats = ['Ann', 'Bo'].map((name, seat) => ({ seat, name }))
  await club.call('moveSeats', { game, seats })
  expect(await offered()).toMatchObject({ seats: ['Ann', 'Bo'].map(sitter), rated: true })
})

test('nobody is told to try for a trophy that only the dice can give', async () => {
  const club = openClub()
  const luck = ['hat-trick', 'long-shot', 'no-luck']
  expect(TROPHIES.map(({ card }) => card.id)).toEqual(expect.arrayContaining(luck))
  for (let match = 0; match < 6; match++) {
    const seats = [`Ann ${match}`, `Bo ${match}`].map(sitter)
    const plan = { format: 'game', rules: 'advanced', dice: 'app', rated: false, toss: false }
    const { earned } = await playOn(club, await club.call('startTennis', { ...plan, seats }))
    for (const { next } of earned) expect(luck).not.toContain(next.id)
  }
})

import { describe, expect, test } from 'vitest'
import { at, openClub, playOn, sitter } from '../../testing/club'

const DAY = 86_400_000
const plan = (who, seed?) => ({ seats: [{ who: sitter(who), hero: 'bea' }], seed })
const scores = (club, filter = {}) => club.call('highScores', { period: 'all', ...filter })
const wholeRun = async (club, ...choices) =>
  playOn(club, await club.call('startRun', plan(...choices)))
const daily = async (club, name) => playOn(club, await club.call('startDaily', { name }))

test('a seed is shown only once its run is over, and plays the same run however it is typed', async () => {
  const club = openClub()
  const started = await club.call('startRun', plan('Ann'))
  const { seed } = club.dump().games[0]
  expect(JSON.stringify([started, await club.call('unfinishedGames')])).not.toContain(seed)
  const first = await playOn(club, started)
  expect(first.seed).toBe(seed)

  const again = await wholeRun(club, 'Ann', ` ${seed.toLowerCase().replace('-', ' ')} `)
  expect(again).toMatchObject({ chosenSeed: true, board: first.board })
  expect((await scores(club)).map(({ gameId }) => gameId)).toEqual([first.id])
})

test('high scores are ranked overall, by hero and by period', async () => {
  const club = openClub()
  const old = await wholeRun(club, 'Ann')
  club.world.time += 7 * DAY
  const recent = await playOn(
    club,
    await club.call('startRun', { seats: [{ who: sitter(null), hero: 'pip' }] }),
  )
  const best = [old, recent].sort((a, b) => b.seats[0].score - a.seats[0].score)
  expect((await scores(club)).map(({ rank, gameId }) => [rank, gameId])).toEqual([
    [1, best[0].id],
    [2, best[1].id],
  ])
  expect(await scores(club, { hero: 'bea' })).toMatchObject([
    { name: 'Ann', day: '2026-05-13', rounds: old.seats[0].rounds },
  ])
  expect(await scores(club, { period: 'week' })).toMatchObject([{ name: 'Guest', rank: 1 }])
  expect(await scores(club, { period: 'month' })).toHaveLength(2)
})

test('hinted and abandoned runs are recorded as such, off the high scores', async () => {
  const club = openClub()
  const hinted = await club.call('startRun', plan('Ann'))
  await club.call('runHint', at(hinted))
  expect((await playOn(club, hinted)).assisted).toBe(true)

  const dropped = await club.call('startRun', plan('Ann'))
  await club.refused('not-allowed', 'discardGame', at(dropped))
  expect((await club.call('giveUp', { ...at(dropped), seat: 0 })).summary).toBe(
    '0 in 0 rounds, abandoned',
  )
  expect([await scores(club), (await club.call('history', {})).games.length]).toEqual([[], 2])
})

test('a computer races, but sets no high score', async () => {
  const club = openClub()
  const seats = [
    { who: sitter('Ann'), hero: 'bea' },
    { who: { kind: 'computer', level: 'champion' }, hero: 'bea' },
  ]
  const started = await club.call('startRun', { seats })
  await club.refused('not-allowed', 'giveUp', { ...at(started), seat: 1 })
  const race = await playOn(club, started)
  expect(race.seats.map(({ place }) => place)).toEqual([2, 1])
  expect(await scores(club)).toMatchObject([{ name: 'Ann' }])
  expect((await club.call('par', { game: race.id, seat: 0 })).score).toBe(race.seats[1].score)
})

describe('the daily run', () => {
  test('is the same for everyone, and counts each first attempt', async () => {
    const club = openClub()
    const ann = await daily(club, 'Ann')
    const quit = await club.call('startDaily', { name: 'Bo' })
    expect((await club.call('startDaily', { name: 'BO' })).id).toBe(quit.id)
    await club.refused('not-allowed', 'runHint', at(quit))
    await club.call('giveUp', { ...at(quit), seat: 0 })
    const second = await daily(club, 'Bo')
    expect(second).toMatchObject({ summary: ann.summary, earned: [{}] })
    expect((await club.call('dailyTables', {})).scores).toMatchObject([
      { name: 'Ann', score: ann.seats[0].score },
      { name: 'Bo', score: 0 },
    ])
    expect(await scores(club)).toEqual([])
  })

  test('counts for the day on which it began, and adds up by week', async () => {
    const club = openClub()
    const begun = await club.call('startDaily', { name: 'Ann' })
    club.world.time += DAY / 2
    const [late, next] = [await playOn(club, begun), await daily(club, 'Ann')]
    const tables = await club.call('dailyTables', { day: '2026-05-13' })
    expect(tables).toMatchObject({
      scores: [{ gameId: late.id }],
      week: [{ days: 2, score: late.seats[0].score + next.seats[0].score }],
    })
    club.world.time += 4 * DAY
    expect((await club.call('dailyTables', {})).week).toEqual([])
  })

  test('hides its seed, par and others’ replays until the day ends', async () => {
    const club = openClub()
    const { id: game, seed } = await daily(club, 'Ann')
    expect([seed, (await club.call('dailyTables', {})).seed]).toEqual([null, null])
    expect(await club.call('runRounds', { game })).not.toEqual([])
    await club.refused('not-allowed', 'par', { game, seat: 0 })

    await club.call('startDaily', { name: 'Bo' })
    for (const name of ['openGame', 'runRounds', 'runReview', 'exportGames'])
      await club.refused('not-allowed', name, { game })
    await club.refused('not-allowed', 'replayFrame', { source: { game }, move: 1 })
    await club.refused('not-allowed', 'dailyTables', { day: '2026-05-14' })
    expect((await club.call('exportGames', {})).count).toBe(0)

    club.world.time += DAY
    expect((await club.call('openGame', { game })).seed).toBe(
      (await club.call('dailyTables', { day: '2026-05-13' })).seed,
    )
    expect((await club.call('par', { game, seat: 0 })).score).toBeGreaterThan(0)
  })
})

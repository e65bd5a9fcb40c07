import { describe, expect, test } from 'vitest'
import { pick, seededDice, shuffled } from '../../rules/dice'
import { idOf, openClub, playOn, sitter, tennisPlan, win } from '../../testing/club'

const DAY = 86_400_000
const board = (club, mode, by, period = 'all') => club.call('leaderboard', { mode, by, period })

/** Everything that the club shows about its players, without the ids. */
async function everything(club) {
  const shown = [await club.call('fairDice'), await club.call('highScores', { period: 'all' })]
  for (const mode of ['singles', 'doubles']) {
    for (const period of ['all', 'month', 'week'])
      shown.push(await board(club, mode, 'rating', period), await board(club, mode, 'wins', period))
  }
  for (const { id } of await club.call('players'))
    shown.push(await club.call('profile', { player: id }))
  return JSON.parse(
    JSON.stringify(shown, (key, value) => (/^id$|Id$/.test(key) ? undefined : value)),
  )
}

/** Plays a season in which each game has its own dice and day, whichever others are left out. */
async function season(club, { skip = -1, rename = (name) => name } = {}) {
  const names = ['Ann', 'Bo', 'Cy', 'Di']
  await club.call('addPlayers', { names: names })
  const start = club.world.time
  const ids = []
  for (let game = 0; game < 12; game++) {
    const dice = seededDice('season', game)
    const seats = shuffled(dice, names)
      .slice(0, game === 5 ? 1 : pick(dice, [2, 4]))
      .map((name) => rename(name, game))
    Object.assign(club.world, { draws: 100 * game, time: start + 2 * game * DAY })
    if (game === skip) continue
    const view = await (seats.length === 1
      ? club.call('startRun', { seats: [{ who: sitter(seats[0]), hero: 'bea' }] })
      : club.call('startTennis', tennisPlan(seats, { rated: true })))
    ids[game] = (await playOn(club, view)).id
  }
  return ids
}

describe('voiding', () => {
  test.each([0, 5, 7, 11])(
    'game %i leaves all as if it had not been played, and restoring puts it back',
    async (skip) => {
      const [club, without] = [openClub(), openClub()]
      const game = (await season(club))[skip]
      await season(without, { skip })
      const before = await everything(club)
      expect(before).not.toEqual(await everything(without))

      await club.call('voidGame', { game, voided: true })
      expect(await everything(club)).toEqual(await everything(without))
      await club.refused('stale', 'voidGame', { game, voided: true })
      await club.call('voidGame', { game, voided: false })
      expect(await everything(club)).toEqual(before)
      expect((await club.call('clubLog', {})).map(({ text }) => text.split(' ')[0])).toEqual([
        'Restored',
        'Voided',
      ])
    },
  )

  test('the first of three rated matches', async () => {
    const club = openClub()
    const { id } = await win(club, ['Ann', 'Bo'])
    await win(club, ['Bo', 'Ann'])
    await win(club, ['Bo', 'Ann'])
    await club.call('voidGame', { game: id, voided: true })
    expect(await board(club, 'singles', 'rating')).toMatchObject([
      { name: 'Bo', rating: 1531, played: 2 },
      { name: 'Ann', rating: 1469 },
    ])
  })
})

describe('players', () => {
  test('merged are as if they had been one all along', async () => {
    const [club, plain] = [openClub(), openClub()]
    await season(club, { rename: (name, game) => (name === 'Ann' && game % 2 ? 'Annie' : name) })
    await season(plain)
    const [annie, ann, bo] = [
      await idOf(club, 'Annie'),
      await idOf(club, 'Ann'),
      await idOf(club, 'Bo'),
    ]
    expect(await club.refused('same-player', 'mergePlayers', { player: bo, into: ann })).toContain(
      'have shared a game',
    )
    await club.call('mergePlayers', { player: annie, into: ann })
    expect(await everything(club)).toEqual(await everything(plain))
    expect(await club.call('clubLog', {})).toMatchObject([{ text: 'Merged Annie into Ann' }])
  })

  test('keep their games when renamed or retired', async () => {
    const club = openClub()
    const { id: game } = await win(club, ['Ann', 'Bo'])
    const player = await idOf(club, 'Ann')
    await club.refused('name-taken', 'renamePlayer', { player, name: 'BO' })
    await club.call('renamePlayer', { player, name: 'ANN' })
    await club.call('retirePlayer', { player, retired: true })
    expect((await club.call('openGame', { game })).board.setup.players).toEqual(['ANN', 'Bo'])
    expect(await board(club, 'tennis', 'wins')).toMatchObject([{ name: 'Bo' }])
    await club.refused('not-allowed', 'startTennis', tennisPlan(['Ann', 'Bo']))
    await club.call('retirePlayer', { player, retired: false })
    expect(await board(club, 'tennis', 'wins')).toHaveLength(2)
  })

  test('have a page of opponents, partners and ratings', async () => {
    const club = openClub()
    await win(club, ['Ann', 'Bo', 'Cy', 'Di'])
    await win(club, ['Bo', 'Ann', 'Cy', 'Di'])
    await win(club, ['Ann', 'Bo'], { rated: false })
    expect(await club.call('profile', { player: await idOf(club, 'Ann') })).toMatchObject({
      records: [
        { mode: 'singles', won: 1, lost: 0 },
        { mode: 'doubles', won: 1, lost: 1 },
      ],
      opponents: [
        { name: 'Bo', won: 2, lost: 1 },
        { name: 'Cy', lost: 1 },
        { name: 'Di', won: 1 },
      ],
      partners: [
        { name: 'Cy', won: 1 },
        { name: 'Di', won: 0 },
      ],
      ratings: { singles: [], doubles: [{ rating: 1500 }, { rating: 1516 }, { rating: 1500 }] },
    })
  })
})

test('a leaderboard for a period has its own wins, and the change in rating over it', async () => {
  const club = openClub()
  await win(club, ['Ann', 'Bo'])
  club.world.time = new Date('2026-05-18T00:00').getTime()
  await win(club, ['Ann', 'Cy'])
  expect(await board(club, 'singles', 'rating', 'week')).toMatchObject([
    { name: 'Ann', rating: 1531, change: 15, won: 1 },
    { name: 'Cy', change: -15 },
  ])
  expect(
    (await board(club, 'singles', 'wins', 'month')).map(({ rank, won }) => [rank, won]),
  ).toEqual([
    [1, 2],
    [2, 0],
    [2, 0],
  ])
  club.world.time = new Date('2026-06-01T00:00').getTime()
  expect(await board(club, 'singles', 'wins', 'month')).toEqual([])
})

test('history is filtered by game, player and date, and paged without gaps', async () => {
  const club = openClub()
  const ids = []
  for (let game = 0; game < 60; game++) {
    // Many end in the same millisecond.
    club.world.time = new Date(`2026-05-${10 + Math.floor(game / 20)}T23:58:59.999`).getTime()
    ids.unshift((await win(club, ['Ann', game % 2 ? 'Bo' : 'Cy'])).id)
  }
  const listed = async (filter) => (await club.call('history', filter)).games.map(({ id }) => id)
  for (const filter of [{}, { player: await idOf(club, 'Ann') }]) {
    const first = await listed(filter)
    expect([...first, ...(await listed({ ...filter, after: first.at(-1) }))]).toEqual(ids)
  }
  expect(await listed({ from: '2026-05-11', to: '2026-05-11' })).toEqual(ids.slice(20, 40))
  expect(await listed({ player: await idOf(club, 'Bo'), kind: 'tennis' })).toEqual(
    ids.filter((_, index) => index % 2 === 0),
  )
  expect(await listed({ kind: 'hero-run' })).toEqual([])
})

test.each([
  ['renamePlayer', { name: 'Anna' }, { kind: 'player', name: 'Anna' }],
  ['mergePlayers', { into: 1 }, { kind: 'player', name: 'Cy' }],
  ['retirePlayer', { retired: true }, { kind: 'guest' }],
])('after %s, set-up no longer offers the old name', async (change, input, offered) => {
  const club = openClub()
  await club.call('addPlayers', { names: ['Cy'] })
  await win(club, ['Ann', 'Bo'])
  await club.call('startRun', { seats: [{ who: sitter('ANN'), hero: 'pip' }] })
  await club.call(change, { player: await idOf(club, 'Ann'), ...input })
  const { lastTennis, lastRun } = await club.call('settings')
  expect([...lastTennis.seats, lastRun.seats[0].who]).toEqual([offered, sitter('Bo'), offered])
})

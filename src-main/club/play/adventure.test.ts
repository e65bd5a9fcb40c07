import { describe, expect, test } from 'vitest'
import { computerMoves } from '../../rules/hero-run/solver'
import { at, idOf, openClub, playOn, sitter } from '../../testing/club'
import { exported, imported } from '../../testing/files'
import { outputOf } from '../../testing/release/commands'
import { loadGame } from './loaded-games'

const COMPUTER = { kind: 'computer', level: 'champion' }
const plan = (names, choices = {}) => ({
  rules: 'adventure',
  seats: names.map((who) => ({ who: sitter(who), hero: 'bramble' })),
  ...choices,
})
const start = (club, ...choices) => club.call('startRun', plan(...choices))
const openRank = async (club, ...names) =>
  (await club.call('runOptions', { seats: names.map(sitter) })).openRank
const collection = async (club, name) => club.call('collection', { player: await idOf(club, name) })

/** A person who plays as the computer would, which is well enough for rank 1. */
async function win(club, who) {
  let view = await start(club, [who])
  while (!view.over) {
    for (const move of computerMoves(loadGame(club.services.store, view.id).played.state)) {
      view = await club.call('playRun', { ...at(view), move })
    }
  }
  expect(view.board.seats[0].status).toBe('won')
  return view
}

test('a win opens the next rank, and follows its game through naming, voiding and merging', async () => {
  const club = openClub()
  await club.refused('not-allowed', 'startRun', plan(['Ann'], { rank: 2 }))
  const { id: game, summary, board } = await win(club, null)
  expect(summary).toBe(
    `Won rank 1 with Bramble: ${board.seats[0].score.toLocaleString('en')} points`,
  )
  expect(await openRank(club, null)).toBe(1)

  await club.call('moveSeat', { game, seat: 0, name: 'Ann' })
  expect([
    await openRank(club, ' ann '),
    await openRank(club, 'Bo'),
    await openRank(club, ''),
  ]).toEqual([2, 1, 1])
  const next = { who: { name: 'Ann' }, hero: 'bramble', rank: 2, won: false, unfinished: null }
  expect((await club.call('runStanding')).adventure).toMatchObject(next)
  const { ranks } = await club.call('profile', { player: await idOf(club, 'Ann') })
  expect(ranks).toEqual([{ id: 'bramble', rank: 1 }])
  const found = await collection(club, 'Ann')
  expect(found).toMatchObject({
    openRank: 2,
    runs: 1,
    wins: 1,
    heroes: [{ id: 'bramble', rank: 1 }],
  })
  expect(found.bosses).toEqual(
    board.road.acts
      .map(({ boss }) => ({ id: boss.id, beaten: true }))
      .sort((a, b) => a.id.localeCompare(b.id)),
  )
  expect(found.relics).toEqual(
    expect.arrayContaining(board.seats[0].relics.map(({ id }) => ({ id, taken: true }))),
  )
  expect(found.relics.some(({ taken }) => !taken)).toBe(true)

  await club.refused('not-allowed', 'startRun', plan(['Ann'], { rank: 3 }))
  const race = await start(club, [null, 'Ann'], { rank: 2, roundCap: 1 })
  const { id: raced } = await playOn(club, race)
  expect((await club.call('rematch', { game: raced })).board).toMatchObject({
    roundCap: 1,
    road: { rank: 2 },
  })

  await club.call('voidGame', { game, voided: true })
  expect(await collection(club, 'Ann')).toMatchObject({ openRank: 1, wins: 0, bosses: [] })
  await club.refused('not-allowed', 'rematch', { game: raced })
  await club.call('voidGame', { game, voided: false })
  const [{ id: into }] = await club.call('addPlayers', { names: ['Annie'] })
  await club.call('mergePlayers', { player: await idOf(club, 'Ann'), into })
  expect(await collection(club, 'Annie')).toEqual({
    ...found,
    runs: 2,
    untried: expect.anything(),
  })
})

test('computers alone play any rank, and open none to a person beside them', async () => {
  const club = openClub()
  expect([await openRank(club, COMPUTER), await openRank(club, null, COMPUTER)]).toEqual([5, 1])
  expect((await start(club, [COMPUTER], { rank: 5 })).board.road.rank).toBe(5)
  await club.refused('malformed', 'startRun', plan([COMPUTER], { rules: 'classic', rank: 1 }))
})

test("each rank has its own high scores, apart from Classic's", async () => {
  const club = openClub()
  const adventure = await playOn(club, await start(club, ['Ann']))
  const classic = await playOn(club, await start(club, ['Ann'], { rules: undefined }))
  const table = async (rank?) =>
    (await club.call('highScores', { period: 'all', rank })).map(({ gameId }) => gameId)
  expect([await table(), await table(1), await table(2)]).toEqual([
    [classic.id],
    [adventure.id],
    [],
  ])
  for (const { earned } of [adventure, classic]) expect(earned[0].rank.place).toBe(1)
  const { bests } = await club.call('profile', { player: await idOf(club, 'Ann') })
  expect(bests.map(({ gameId }) => gameId)).toEqual([classic.id])
})

test('the computers that are left can be played out at once, to the same result', async () => {
  const results = []
  for (const finish of [(club, view) => club.call('playComputers', at(view)), playOn]) {
    const club = openClub()
    const race = await start(club, ['Ann', COMPUTER], { roundCap: 4 })
    await club.refused('not-allowed', 'playComputers', at(race))
    const view = await finish(club, await club.call('giveUp', { ...at(race), seat: 0 }))
    results.push([view.over, view.board, (await exported(club, { game: view.id })).moves])
  }
  expect(results[0]).toEqual(results[1])
})

test('set-up is told how long a race will take', async () => {
  const { call } = openClub()
  const minutes = async (people, choices = {}) =>
    (await call('runOptions', { seats: Array(people).fill(sitter(null)), ...choices })).minutes
  expect([await minutes(4), await minutes(4, { roundCap: 6 })]).toEqual([25, 8])
  expect(await minutes(1, { rules: 'adventure' })).toBe(18)
})

describe('in a file', () => {
  test('an Adventure is version 3, replays as won, and opens its rank in another club', async () => {
    const [club, other] = [openClub(), openClub()]
    const { id, board } = await start(club, [COMPUTER]).then((view) =>
      club.call('playComputers', at(view)),
    )
    const record = { ...(await exported(club, { game: id })), seats: undefined }
    expect(record).toMatchObject({ version: 3, setup: { rules: 'adventure', edition: 2, rank: 1 } })
    const run = (command, moves) => outputOf(command, { ...record, moves }, club.world.picked)
    expect(JSON.parse(run('replay', record.moves).lines[0])).toMatchObject({
      status: ['won'],
      rounds: [18],
    })
    expect(JSON.parse(run('advise', record.moves.slice(0, 2)).lines[0]).steps).not.toEqual([])

    await imported(other, { ...record, setup: { ...record.setup, players: ['Ann'] } })
    expect((await other.call('openGame', { game: 1 })).board.rectangles).toEqual(board.rectangles)
    expect(await openRank(other, 'Ann')).toBe(2)
    expect(await other.call('highScores', { period: 'all', rank: 1 })).toEqual([])
  })

  test('a Classic run with a Fill is version 1, and undoes as one step after a restart', async () => {
    const club = openClub()
    let view = await start(club, ['Ann'], { rules: 'classic', seed: 'P7W2-WDW4' })
    const fill = view.board.fills.findIndex((dice) => dice?.length > 1)
    const { tray, fills } = view.board
    view = await club.call('playRun', { ...at(view), move: { fill } })
    const { version, setup, moves } = await exported(club, { game: view.id })
    expect([version, Object.keys(setup).sort()]).toEqual([1, ['heroes', 'players']])
    expect(moves.slice(1).map(({ place }) => place)).toEqual(fills[fill])

    club.services.clubFile.close()
    const later = openClub({ folder: club.folder })
    expect((await later.call('playRun', { ...at(view), move: { undo: true } })).board.tray).toEqual(
      tray,
    )
  })
})

import { expect, test } from 'vitest'
import { at, idOf, openClub, sitter, tennisPlan } from '../../testing/club'

test('every unfinished game is listed, unless only the newest are asked for', async () => {
  const club = openClub()
  for (let game = 0; game < 105; game++) await club.call('startTennis', tennisPlan([null, null]))
  await club.call('startLesson', { kind: 'tennis' })
  expect(await club.call('unfinishedGames')).toHaveLength(105)
  expect(await club.call('unfinishedCount')).toBe(105)
  expect(await club.call('unfinishedGames', { most: 2 })).toMatchObject([{ id: 105 }, { id: 104 }])
})

test('a score of nothing is no high score', async () => {
  const club = openClub()
  let view = await club.call('startRun', { seats: [{ who: sitter('Ann'), hero: 'bea' }] })
  while (!view.over) {
    const move = view.board.phase === 'reward' ? { reward: 0 } : { end: true }
    view = await club.call('playRun', { ...at(view), move })
  }
  expect(view.seats[0].score).toBe(0)
  expect(view.earned[0].rank).toBeUndefined()
  expect(await club.call('highScores', { period: 'all' })).toEqual([])
  expect((await club.call('profile', { player: await idOf(club, 'Ann') })).bests).toEqual([])
})

test('a rematch leaves each guest the name that they had', async () => {
  const club = openClub()
  const first = await club.call('startTennis', tennisPlan([null, null]))
  await club.call('giveUp', { ...at(first), seat: 1 })
  const names = ({ seats }) => seats.map(({ name }) => name)
  expect(names(first)).toEqual(['Guest 1', 'Guest 2'])
  // The other side serves first.
  expect(names(await club.call('rematch', { game: first.id }))).toEqual(['Guest 2', 'Guest 1'])
})

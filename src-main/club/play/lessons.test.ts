import { expect, test } from 'vitest'
import { at, openClub, playOn } from '../../testing/club'

test('the tennis lesson rolls power, a natural 20, a return that Calm always saves, a Press that lands, then a miss', async () => {
  const club = openClub()
  let view = await club.call('startLesson', { kind: 'tennis' })
  const seen = []
  for (const stroke of [
    { serve: 10 },
    { shot: 'dropshot' },
    { shot: 'dropshot', calm: true },
    { shot: 'dropshot', press: true },
    { shot: 'straight' },
  ]) {
    view = await club.call('playStroke', { ...at(view), stroke })
    seen.push(`${view.cues[0].roll} ${view.cues[0].outcome}`)
  }
  expect(seen).toEqual(['19 in', '20 in', '15 in', '20 in', '3 missed'])
})

test('the lesson on held dice leads to a winner that is out of reach', async () => {
  const club = openClub()
  let view = await club.call('startLesson', { kind: 'tennis', topic: 'held' })
  const hit = async (stroke) => (view = await club.call('playStroke', { ...at(view), stroke }))
  await hit({ serve: 10, roll: 10 })
  await hit({ shot: 'straight', roll: 14 })
  expect(view.board.turn.options.at(-1).foreseen.reply.reach).toBe('none')
  expect(await club.attempt('startLesson', { kind: 'tennis', topic: 'toString' })).toMatchObject({
    code: 'not-found',
  })
})

test('the run lesson is blocked perfectly with the bucket, and not without', async () => {
  const club = openClub()
  let view = await club.call('startLesson', { kind: 'hero-run' })
  view = await playOn(club, view, 6)
  expect(view.board.end).toMatchObject({ damage: 4, canPlace: true })
  view = await club.call('playRun', {
    ...at(view),
    move: { bucket: view.board.tray.map(({ id }) => id) },
  })
  expect((await playOn(club, view, 1)).board.end.damage).toBe(0)
})

test('a lesson is never listed or recorded, even if played to its end', async () => {
  const club = openClub()
  const view = await club.call('startLesson', { kind: 'tennis' })
  expect(await club.call('unfinishedGames')).toEqual([])
  await club.call('giveUp', { ...at(view), seat: 0 })
  expect((await club.call('history', {})).games).toEqual([])
  await club.call('startLesson', { kind: 'hero-run' })
  expect(club.dump().games).toHaveLength(1)
})

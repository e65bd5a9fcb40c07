import { expect, test } from 'vitest'
import { at, openClub } from '../../../src-main/testing/club'
import { tennisLesson } from './lesson'

test.each([
  ['follows the lesson', { shot: 'dropshot', calm: true }, { shot: 'straight', press: true }],
  ['forgets Calm and misses', { shot: 'dropshot' }, { serve: 10, press: true }],
])('someone who %s is taught Press before it ends', async (_, third, fourth) => {
  const club = openClub()
  let view = await club.call('startLesson', { kind: 'tennis' })
  const titles = []
  for (const stroke of [{ serve: 5 }, { shot: 'dropshot' }, third, fourth, { shot: 'straight' }]) {
    view = await club.call('playStroke', { ...at(view), stroke })
    titles.push(tennisLesson(view.board, view.moves).title)
  }
  expect(titles).toEqual([
    'Return',
    'Spend power',
    'Or attack with it',
    'Keep it quick',
    'That is a point',
  ])
})

test('it does not say "That is a point" while the ball is in play', async () => {
  const club = openClub()
  let view = await club.call('startLesson', { kind: 'tennis' })
  const straight = { shot: 'straight' }
  for (const stroke of [{ serve: 5 }, straight, straight, straight, { ...straight, calm: true }])
    view = await club.call('playStroke', { ...at(view), stroke })
  expect(view.cues[0].outcome).toBe('in')
  expect(tennisLesson(view.board, view.moves).title).toBe('Keep it quick')
})

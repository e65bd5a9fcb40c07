import { expect, test } from 'vitest'
import { dailyBoast, finishersOf, headOf, tellsPar } from './story'

const ended = (runners, { road = null, daily = null } = {}) => ({
  daily,
  seats: runners.map(({ level = null }) => ({ level })),
  earned: runners.map(({ rank }) => (rank ? { rank: { place: rank } } : {})),
  board: {
    road,
    places: runners.map(({ place = 1 }) => place),
    seats: runners.map(({ name = 'Ann', status = 'dead' }) => ({
      name,
      status,
      hero: { name: 'Pip' },
      score: 812,
      rounds: 14,
    })),
  },
})

test.each([
  ['a record', [{ rank: 1 }], {}, 'New high score!', true],
  ['a fall', [{ rank: 2 }], {}, 'Pip has fallen', false],
  ['a fall on the road that tops its table', [{ rank: 1 }], { road: {} }, 'Pip has fallen', false],
  ['a win', [{ status: 'won' }], { road: {} }, 'Pip brings back the sun!', true],
  ['a race won', [{ place: 2 }, { name: 'Bo' }], {}, 'Bo wins the race', true],
  [
    'a race lost to a computer',
    [{ place: 2 }, { name: 'Champion', level: 'champion' }],
    {},
    'Champion wins the race',
    false,
  ],
  [
    'a race that all gave up',
    [{ status: 'abandoned' }, { status: 'abandoned' }],
    {},
    'Race abandoned',
    false,
  ],
])('the end card for %s', (_, runners, terms, title, cheer) =>
  expect(headOf(ended(runners, terms))).toMatchObject({ title, cheer }),
)

test("a record in a race is its setter's, whoever won", () => {
  const view = ended([
    { name: 'Champion', level: 'champion' },
    { place: 2, rank: 1 },
  ])
  expect(headOf(view).recordBy.name).toBe('Ann')
})

test.each([
  [{ table: 'daily', streak: 1 }, 'Ann scored 812 points in 14 rounds.'],
  [{ table: 'daily', streak: 3 }, 'Ann scored 812 points in 14 rounds. 3 days running!'],
  [{ table: 'practice', streak: 1 }, 'Ann scored 812 points in 14 rounds (practice).'],
])('a daily result to copy, with %o', (chase, ending) => {
  const [finisher] = finishersOf(ended([{}]))
  expect(dailyBoast('2026-05-04', finisher, chase).split(': ')[1]).toBe(ending)
})

test.each([
  ['won', 813, false],
  ['won', 812, true],
  ['won', undefined, false],
  ['dead', 813, true],
  ['dead', undefined, true],
])('a run of 812 that ends %s, against a par of %s, is told it: %s', (status, par, told) => {
  expect(tellsPar(finishersOf(ended([{ status }]))[0], par)).toBe(told)
})

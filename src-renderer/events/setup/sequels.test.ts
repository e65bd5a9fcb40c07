import { expect, test } from 'vitest'
import { inStandingOrder, nextName, sortedLike, unusedName } from './sequels'

const people = (...entrants) =>
  entrants.map((names) => names.split(' ').map((name) => ({ kind: 'player', name })))

test.each([
  ['Office ladder', 'Office ladder 2'],
  ['Season 9', 'Season 10'],
  ['Cup 2026', 'Cup 2027'],
  ['2026/27', '2027/28'],
  ['Ladder 2026-2027', 'Ladder 2027-2028'],
  ['2098–99 ladder', '2099–00 ladder'],
  ['Winter 99/00', 'Winter 00/01'],
  ['Week 08', 'Week 09'],
  ['2026 cup', '2027 cup'],
  ['x'.repeat(40), 'x'.repeat(40)],
])('%s is followed by %s', (name, next) => expect(nextName(name)).toBe(next))

test('those who have retired are not entered again', () => {
  const entrants = [
    { id: 1, members: [{ name: 'Ann', retired: true }] },
    { id: 2, members: [{ name: 'Rookie 2', level: 'rookie' }] },
    { id: 3, members: [{ name: 'Bo' }] },
  ]
  const places = [3, 1, 2].map((entrant) => ({ entrant }))
  expect(inStandingOrder({ entrants }, places)).toEqual([
    ...people('Bo'),
    [{ kind: 'computer', level: 'rookie' }],
  ])
})

test('a player whom a merge has left with two places is entered once', () => {
  const entrants = [7, 8, 7].map((playerId, id) => {
    return { id, members: [{ playerId, name: playerId === 7 ? 'Ann' : 'Bo' }] }
  })
  const places = [2, 1, 0].map((entrant) => ({ entrant }))
  expect(inStandingOrder({ entrants }, places)).toEqual(people('Ann', 'Bo'))
})

test('a list takes the order of standings, with pairs by both places and strangers last', () => {
  const order = people('Ann', 'Bo', 'Cy', 'Di', 'Ed')
  expect(sortedLike(people('Zed', 'cy', 'Ann'), order)).toEqual(people('Ann', 'cy', 'Zed'))
  expect(sortedLike(people('Ann Ed', 'Bo Cy'), order)).toEqual(people('Bo Cy', 'Ann Ed'))
})

test('a usual name is counted on until no event has it', () => {
  const events = [{ name: 'Friday games night' }, { name: 'friday games night 2' }]
  expect(unusedName('Friday games night', events)).toBe('Friday games night 3')
  expect(unusedName('Monday games night', events)).toBe('Monday games night')
})

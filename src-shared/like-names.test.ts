import { expect, test } from 'vitest'
import { holdsName, likeNames } from './like-names'

const like = (typed, ...club) =>
  likeNames(club.map((name) => ({ name })))(typed).map(({ name }) => name)

test.each([
  ['zoe', 'Zoë'],
  ['ZOË', 'Zoe'],
  ['soren', 'Søren'],
  ['lukasz', 'Łukasz'],
  ['sila', 'Sıla'],
  ["o'n", 'O’Neil'],
  ['mary jo', 'Mary-Jo'],
  ['nair', 'Raj Naïr'],
])('a search for %s finds %s', (typed, name) => {
  expect(holdsName(name, typed)).toBe(true)
  expect(holdsName('Bo', typed)).toBe(false)
})

test.each([
  ['Zoe', 'Zoë'],
  ['Raj', 'Rajesh'],
  ['Raj Nair', 'Raj'],
  ['Nair', 'Raj Nair'],
  ['Nair, Raj', 'Raj Nair'],
  ['Jon', 'John'],
  ['Mai', 'Mia'],
  ['Rjaesh', 'Rajesh'],
  ['Katharina', 'Katherine'],
])('%s may be meant for %s', (typed, name) => {
  expect(like(typed, name, 'Bo')).toEqual([name])
})

test.each([
  ['Tim', 'Tom'],
  ['Bob', 'Bo'],
  ['Ann', 'Joanna'],
  ['Player 1', 'Player 12'],
  ['Player 3', 'Player 2'],
  ['李雷', '李明'],
  [' ', 'Bo'],
])('%s is not taken for %s', (typed, name) => {
  expect(like(typed, name)).toEqual([])
})

test('the likeliest comes first', () => {
  expect(like('zoe', 'Zoey', 'Zoë')).toEqual(['Zoë', 'Zoey'])
})

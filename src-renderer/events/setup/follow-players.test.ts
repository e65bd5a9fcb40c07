import { expect, test } from 'vitest'
import { followPlayers } from './follow-players'

const club = (names) =>
  names.flatMap((name, id) => (name ? { id, name, retired: name === 'Retired' } : []))
const entrants = (...list) =>
  list.map((names) => [names].flat().map((name) => ({ kind: 'player', name })))

test('a renamed player is followed, even where two have swapped names', () => {
  expect(
    followPlayers(
      entrants('robrt', 'Ann', 'Bo', 'New'),
      club(['Robrt', 'Ann', 'Bo']),
      club(['Robert', 'Bo', 'Ann']),
    ),
  ).toEqual({ entrants: entrants('Robert', 'Bo', 'Ann', 'New'), dropped: [] })
})

test('a merged or retired player is dropped and named, and their partner stays', () => {
  expect(
    followPlayers(
      entrants(['Anne', 'Bo'], ['Cy']),
      club(['Anne', 'Bo', 'Cy']),
      club([null, 'Bo', 'Retired']),
    ),
  ).toEqual({ entrants: entrants('Bo'), dropped: ['Anne', 'Cy'] })
})

test('a new name that a player has since taken is listed once', () => {
  expect(followPlayers(entrants('Rob', 'Robrt'), club(['Robrt']), club(['Rob'])).entrants).toEqual(
    entrants('Rob'),
  )
})

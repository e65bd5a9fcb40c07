import { expect, test } from 'vitest'
import { openNight } from '../testing/night'
import { nightFormats } from './length'
import { MINUTE } from './night'

const rowsOf = (night) =>
  night.view().table.map(({ place, entrant, won, played, margin }) => {
    return `${place}: ${entrant} won ${won}/${played} by ${margin}`
  })

test('the table goes by share of wins, then points a match, and level people share a place', () => {
  const night = openNight(5)
  night.beat([1, 2], [3, 4], [7, 1])
  night.beat([1, 5], [3, 4], [7, 5])
  night.beat([2, 5], [3, 4], [7, 3])
  expect(rowsOf(night)).toEqual([
    '1: 2 won 2/2 by 5',
    '2: 1 won 2/2 by 4',
    '3: 5 won 2/2 by 3',
    '4: 3 won 0/3 by -4',
    '4: 4 won 0/3 by -4',
  ])
})

test('with under half the matches of the busiest, even a perfect record cannot win', () => {
  const night = openNight(3, { doubles: false })
  night.beat([3], [1], [7, 0])
  night.beat([1], [2])
  expect(night.view().table[0]).toMatchObject({ entrant: 3, belowLine: false })
  night.beat([1], [2])
  expect(night.view().table.at(-1)).toMatchObject({ entrant: 3, share: 1, belowLine: true })
  expect(night.view().finals).toEqual([[1, 2]])
  night.act('end')
  expect(night.view().podium.flatMap(({ entrants }) => entrants)).toEqual([1, 2])
})

test.each([
  [7, 2, 5],
  [7, 7, 0],
  [6, 4, 2],
  [16, 5, 3],
  [15, 1, 14],
])('%i people, after %i matches, are level in %i more', (people, played, matches) => {
  const night = openNight(people, { minutes: 60 })
  for (let match = 0; match < played; match++) night.play()
  expect(night.view().levelling).toEqual({ matches, exact: true })
  night.act('extend', { by: 'levelling' })
  for (let match = 0; match < matches; match++) {
    expect(night.view().closing).toBe(false)
    night.play()
  }
  expect(night.view().closing).toBe(true)
  expect(new Set(night.view().table.map((row) => row.played)).size).toBe(1)
})

test('when no number of matches can level the counts, it says so', () => {
  const night = openNight(7)
  night.play()
  night.act('join', { entrant: 8 })
  expect(night.view().levelling.exact).toBe(false)
})

test('it asks when the time is nearly up, again after playing on, and never ends by itself', () => {
  const night = openNight(4, { minutes: 60 })
  const closingAt = (minutes) => {
    night.at = minutes * MINUTE
    return night.view().closing
  }
  expect([53, 54, 500].map(closingAt)).toEqual([false, true, true])
  night.play()
  expect(night.champions()).toEqual([])
  night.act('extend', { by: 'time' })
  expect([500, 508, 509].map(closingAt)).toEqual([false, false, true])
})

test('a final decides the first two places, and ends the night', () => {
  const night = openNight(4)
  night.beat([1, 2], [3, 4], [7, 0])
  night.beat([1, 3], [2, 4], [7, 5])
  expect(night.attempt('final', { finalists: [1, 3] }).code).toBe('not-allowed')
  night.act('final', { finalists: [1, 2] })
  expect(night.view().matches).toMatchObject([{ name: 'Final', sides: [[1], [2]] }])
  night.play(1)
  expect(night.view().podium).toEqual(
    [2, 1, 3].map((entrant, index) => ({ place: index + 1, entrants: [entrant] })),
  )
  expect(night.view().table[0]).toMatchObject({ entrant: 1, played: 2 })
  expect(night.attempt('join', { entrant: 5 }).code).toBe('event-over')

  night.void(night.lines().at(-1))
  expect(night.champions()).toEqual([])
  night.act('cancel', night.view().matches[0])
  expect(night.view().matches.map(({ name }) => name)).toEqual(['Match 3', 'Match 4'])
})

test('any of those level for second may play the final, unless they have gone home', () => {
  const night = openNight(4)
  night.beat([1, 2], [3, 4])
  night.beat([1, 3], [2, 4])
  expect(night.view().finals.map(String)).toEqual(['1,2', '1,3'])
  night.act('final', { finalists: [1, 3] })
  night.act('withdraw', { entrant: 3 })
  expect(night.view().matches[0].final).toBe(false)
  expect(night.view().finals).toEqual([[1, 2]])
})

test('with no final, those level at the top share the title, and with no match nobody has it', () => {
  const [night, empty] = [openNight(4), openNight(4)]
  night.beat([1, 2], [3, 4])
  for (const each of [night, empty]) each.act('end')
  expect(night.view().podium).toEqual([
    { place: 1, entrants: [1, 2] },
    { place: 3, entrants: [3, 4] },
  ])
  expect([night.champions(), empty.champions()]).toEqual([[1, 2], []])
})

test.each([
  [7, 60, 'tiebreak'],
  [4, 60, 'short-set'],
  [7, 30, 'tiebreak'],
  [9, 30, 'tiebreak'],
  [10, 30, 'game'],
  [16, 30, 'game'],
  [16, 60, 'tiebreak'],
  [16, 240, 'tiebreak'],
  [7, undefined, 'tiebreak'],
])('%i people with %s minutes are offered the format %s', (people, minutes, format) => {
  expect(nightFormats({ people, minutes, mode: 'doubles' }).suggested).toBe(format)
})

test('turns that a latecomer was let off do not make the counts level', () => {
  const night = openNight(4, { doubles: false })
  for (let match = 0; match < 6; match++) night.play()
  night.act('join', { entrant: 5 })
  for (let match = 0; match < 8; match++) {
    night.play()
    expect(night.view().levelling.exact).toBe(false)
  }
})

test('a night that was set up to go by points keeps its champions, whatever the games', () => {
  const night = openNight(2, { doubles: false })
  for (const [winner, lost] of [
    [1, 4],
    [2, 1],
  ]) {
    const [{ fixture }] = night.view().matches
    night.act('result', { fixture, result: { winner, how: 'typed', games: [6, lost] } })
  }
  night.act('end')
  expect(night.champions()).toEqual([1, 2])
})

import { expect, test } from 'vitest'
import { apply, placesOf, toPlay } from './run'
import { SEED, after, opened, testHero, valueOf } from './testing/runs'
import { viewOf } from './view'

const [hardy, frail] = [testHero(), testHero({ health: 1 })]

/** Who plays in each round, when nobody places a die. */
function turnsIn(start) {
  const rounds = []
  let run = start
  while (toPlay(run) !== null) {
    if (run.phase === 'placing') (rounds[run.round - 1] ??= []).push(toPlay(run))
    run = after(run, run.phase === 'placing' ? { end: true } : { reward: 0 })
  }
  return rounds.map((seats) => seats.join('')).join(' ')
}

test('the lead rotates each round', () => {
  expect(turnsIn(opened([hardy, hardy, hardy], 4))).toBe('012 120 201 012')
})

test('the dead are skipped, and the living share the lead evenly', () => {
  expect(turnsIn(opened([hardy, hardy, frail, frail], 5))).toBe('0123 10 01 10 01')
})

test('the last round of a capped run offers no reward', () => {
  const { state, entry, cues } = valueOf(apply(opened([hardy], 1), { end: true }, SEED))
  expect(entry).toEqual({ end: true })
  expect(cues.map(({ type }) => type)).toEqual(['round-ended', 'finished', 'over'])
  expect(viewOf(state)).toMatchObject({ phase: 'over', toPlay: null, offers: [], places: [1] })
})

test('a seat may give up in or out of turn, and the others go on', () => {
  const race = opened([hardy, hardy, hardy], 2)
  expect(turnsIn(after(race, { abandon: 0 }))).toBe('12 12')
  expect(turnsIn(after(race, { abandon: 1 }))).toBe('02 20')
  expect(after(race, { abandon: 1 }).turn).toBe(race.turn)
  expect(apply(after(race, { abandon: 1 }), { abandon: 1 }, SEED).message).toBe(
    'The run is already over for Bo',
  )
})

test('giving up alone ends the run, even with a reward due', () => {
  const view = viewOf(after(opened(), { end: true }, { abandon: 0 }))
  expect(view).toMatchObject({ phase: 'over', offers: [], seats: [{ status: 'abandoned' }] })
})

test.each([
  [
    ['90 5 dead', '120 4 dead', '90 6 finished'],
    [3, 1, 2],
  ],
  [
    ['90 5 dead', '90 5 dead', '10 9 dead'],
    [1, 1, 3],
  ],
  [
    ['500 9 abandoned', '10 1 dead', '20 2 abandoned'],
    [2, 1, 3],
  ],
])('%j place %j', (results, places) => {
  const seats = results
    .map((seat) => seat.split(' '))
    .map(([score, rounds, status]) => ({ score: +score, rounds: +rounds, status }))
  expect(placesOf({ seats })).toEqual(places)
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { openNight } from '../testing/night'
import { typedCounts } from '../typed-score'
import { stakeOf } from './stakes'
import { tableOf } from './table'

const upTo = (most) => Array.from({ length: most + 1 }, (_, number) => number)
const SCORES = upTo(9).flatMap((won) => upTo(9).map((lost) => `${won}-${lost}`))
const SETS = ['6-0', '6-3', '7-6', '0-6', '6-7']
const LONG = SETS.flatMap((one) => SETS.flatMap((two) => SETS.map((three) => [one, two, three])))

/** Every way to end, as the reader of typed scores has it: a walkover and retirements included. */
function endingsOf(format) {
  const texts = [
    '',
    ...SCORES,
    ...LONG.flatMap((sets) => [sets.join(' '), sets.slice(1).join(' ')]),
  ]
  const read = texts
    .flatMap((text) => [text, `${text} ret.`])
    .map((text) => typedCounts(text, { format }))
  return [
    { how: 'walkover' },
    ...read.flatMap((one) => (one.ok ? { how: 'typed', ...one.value } : [])),
  ]
}

const stakesIn = ({ state }, format = 'tiebreak') =>
  state.open[0].sides.map((side) => stakeOf(state, state.open[0], side, format))

test.each([
  ['game', 'points'],
  ['tiebreak', 'points'],
  ['short-set', 'games'],
  ['set', 'games'],
  ['best-of-3', 'games'],
])('whatever is said of a %s comes true, however it ends', (format, marginIn) => {
  const endings = endingsOf(format)
  const said = new Set()
  const past = fc.array(fc.tuple(fc.nat(1), fc.nat(endings.length - 1), fc.nat(7)), {
    maxLength: 9,
  })
  const comesTrue = (people, doubles, past) => {
    const night = openNight(people, { doubles, marginIn })
    for (const [side, ending, arrival] of past) {
      const [{ id: fixture, sides }] = night.state.open
      night.act('result', { fixture, result: { winner: sides[side][0], ...endings[ending] } })
      if (arrival === 0) night.act('join', { entrant: night.state.people.size + 1 })
    }
    const { state } = night
    const [match] = state.open
    const topBefore = tableOf(state).filter(({ place, played }) => place === 1 && played > 0)
    for (const stake of stakesIn(night, format).filter(Boolean)) {
      const { entrants, within, by, joint, keeps } = stake
      said.add(!within ? 'first' : within > 1 ? 'place' : by ? 'by' : 'top')
      if (keeps)
        expect(topBefore.map(({ entrant }) => entrant)).toEqual(expect.arrayContaining(entrants))
      const untrue = endings.filter((ending) => {
        const [won, lost] = ending[marginIn] ?? [0, 0]
        if (by && won - lost < by) return false
        const result = { winner: entrants[0], ...ending }
        const table = tableOf({ ...state, closed: [...state.closed, { ...match, result }] })
        if (!within)
          return table.some(({ entrant, won }) => entrants.includes(entrant) && won !== 1)
        const worst = Math.max(
          ...table.map((row) => (entrants.includes(row.entrant) ? row.place : 0)),
        )
        const ahead = table.filter(({ place }) => place <= worst).length
        return within > 1 ? ahead > within : worst > 1 || (!joint && ahead > entrants.length)
      })
      expect(untrue).toEqual([])
    }
  }
  fc.assert(fc.property(fc.integer({ min: 2, max: 7 }), fc.boolean(), past, comesTrue), {
    seed: 22,
    numRuns: 40,
  })
  expect([...said].sort()).toEqual(['by', 'first', 'place', 'top'])
})

test('a margin is named where it decides who is top', () => {
  const night = openNight(4, { doubles: false })
  expect(stakesIn(night)).toMatchObject([{ by: null, joint: false, keeps: false }, { within: 1 }])
  night.play(0, [7, 4])
  expect(stakesIn(night)).toMatchObject([{ within: 1, by: 4, joint: false }, { by: 4 }])
})

test('nothing is said of sets in a table that goes by points', () => {
  expect(stakesIn(openNight(4), 'set')).toEqual([null, null])
})

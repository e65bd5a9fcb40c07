import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { seededDice } from '../../dice'
import { openNight } from '../testing/night'

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index)
const spread = (numbers) => Math.max(...numbers) - Math.min(...numbers)
const keyOf = (pair) => pair.toSorted().join()
const pairsIn = (sides) => (sides[0].length === 2 ? sides : [sides.flat()]).map(keyOf)
const countIn = (matches, person) => matches.filter((sides) => sides.flat().includes(person)).length

function longestWait(matches, person) {
  let wait = 0
  return Math.max(
    0,
    ...matches.map((sides) => (wait = sides.flat().includes(person) ? 0 : wait + 1)),
  )
}

/** How many matches are played before a pair comes round again. */
function freshRun(matches) {
  const repeat = matches.findIndex((_, index) => {
    const pairs = matches.slice(0, index + 1).flatMap(pairsIn)
    return new Set(pairs).size < pairs.length
  })
  return repeat === -1 ? matches.length : repeat
}

function playOut(night, matches, seed) {
  const dice = seededDice(seed)
  return range(1, matches).map(() => night.play(dice.roll(2) - 1))
}

describe.each([
  ['doubles', 4],
  ['singles', 2],
])('in %s, with everyone there throughout', (_, size) => {
  test.each(range(size, 16))('%i people play evenly, wait little and mix', (people) => {
    const everyone = range(1, people)
    for (const seed of ['one', 'two']) {
      const matches = playOut(openNight(people, { doubles: size === 4 }), 2 * people, seed)
      for (const end of range(1, matches.length)) {
        const counts = everyone.map((person) => countIn(matches.slice(0, end), person))
        expect(spread(counts)).toBeLessThanOrEqual(1)
      }
      const waits = everyone.map((person) => longestWait(matches, person))
      expect(Math.max(...waits)).toBeLessThanOrEqual(Math.ceil(people / size))
      expect(freshRun(matches)).toBeGreaterThanOrEqual(people - 1)
    }
  })
})

test.each([4, 5, 6, 7, 8])('%i people go as long as can be without a partner again', (people) => {
  const best = Math.floor((people * (people - 1)) / 4)
  expect(freshRun(playOut(openNight(people), best + 1, 'long'))).toBe(best)
})

test('of equal matches, the more even is drawn', () => {
  expect(openNight(4).view().matches[0].sides.map(keyOf)).toEqual(['1,4', '2,3'])
})

const step = fc.record({
  kind: fc.constantFrom(
    ...[
      'play',
      'play',
      'play',
      'play',
      'begin',
      'join',
      'away',
      'back',
      'withdraw',
      'swap',
      'void',
    ],
  ),
  person: fc.integer({ min: 1, max: 16 }),
  pick: fc.nat(),
})

function takeStep(night, { kind, person, pick }) {
  const { matches, table } = night.view()
  const of = (items) => items[pick % items.length]
  const standing = night.lines().filter(({ stands }) => stands)
  const known = table[person % table.length]?.entrant
  if (kind === 'play') return matches[0] && night.play(pick % 2)
  if (kind === 'void') return standing[0] && night.void(of(standing))
  if (kind === 'begin') return matches[0] && night.attempt(kind, matches[0])
  if (kind === 'swap') {
    const match = of(matches)
    return match && night.attempt(kind, { ...match, off: of(match.sides.flat()), on: known })
  }
  if (kind !== 'join') return night.attempt(kind, { entrant: known })
  if (table.every(({ entrant, presence }) => entrant !== person || presence === 'gone')) {
    night.act('join', { entrant: person })
  }
}

const hereIn = ({ table }) => table.flatMap((row) => (row.presence === 'here' ? row.entrant : []))

test('whatever happens, two matches are drawn from those here, and the rota then settles', () => {
  const nights = [
    fc.integer({ min: 2, max: 16 }),
    fc.boolean(),
    fc.array(step, { size: 'medium', maxLength: 40 }),
  ]
  fc.assert(
    fc.property(...nights, (people, doubles, steps) => {
      const night = openNight(people, { doubles })
      const sizeFor = (here) => (doubles && here.length >= 4 ? 4 : 2)
      for (const one of steps) {
        const begun = night.view().matches.find((match) => match.begun)
        const played = night.lines().map(({ fixture }) => fixture)
        takeStep(night, one)
        const view = night.view()
        const here = hereIn(view)
        if (here.length >= 2) expect(view.matches).toHaveLength(2)
        if (begun && one.kind !== 'play') expect(view.matches[0]).toEqual(begun)
        for (const { sides } of view.matches.filter((match) => !match.begun)) {
          expect(new Set(sides.flat()).size).toBe(sizeFor(here))
          expect(here).toEqual(expect.arrayContaining(sides.flat()))
        }
        const lines = night.lines()
        expect(lines.slice(0, played.length).map(({ fixture }) => fixture)).toEqual(played)
        const counted = lines.flatMap((line) => (line.stands ? [line.fixture.sides] : []))
        for (const row of view.table) expect(row.played).toBe(countIn(counted, row.entrant))
      }

      // Left alone, nobody waits too long even while turns that are owed are made up.
      const here = hereIn(night.view())
      if (here.length < 2) return
      const limit = Math.ceil(here.length / sizeFor(here))
      playOut(night, 2 + limit, 'drawn')
      const matches = playOut(night, 2 * limit + 2, 'after')
      for (const person of here) expect(longestWait(matches, person)).toBeLessThanOrEqual(limit)
    }),
    { numRuns: 30 },
  )
})

test('a latecomer, or someone back from a break, is level with the others and has nothing to catch up', () => {
  const nights = [fc.integer({ min: 2, max: 12 }), fc.boolean(), fc.nat(10), fc.boolean()]
  fc.assert(
    fc.property(...nights, (others, doubles, missed, onBreak) => {
      const late = others + 1
      const night = openNight(onBreak ? late : others, { doubles })
      if (onBreak) night.act('away', { entrant: late })
      const before = playOut(night, missed, 'before')
      const drawn = night.view().matches.map(({ fixture }) => fixture)
      night.act(onBreak ? 'back' : 'join', { entrant: late })
      const kept = night.view().matches.filter(({ fixture }) => drawn.includes(fixture)).length
      const matches = playOut(night, 2 + late, 'after')
      const countsAt = (end) =>
        range(1, others).map((person) => countIn([...before, ...matches.slice(0, end)], person))
      const letOff = Math.min(...countsAt(kept))
      for (const end of range(kept, matches.length)) {
        const own = letOff + countIn(matches.slice(0, end), late)
        expect(spread([...countsAt(end), own])).toBeLessThanOrEqual(1)
      }
      const limit = Math.ceil(late / matches.at(-1).flat().length)
      expect(longestWait(matches, late)).toBeLessThanOrEqual(2 + limit)
    }),
    { numRuns: 30 },
  )
})

test('a void match, or being swapped out, gives the turn back', () => {
  const night = openNight(7)
  const [{ fixture, sides, bench }] = night.view().matches
  night.act('swap', { fixture, off: sides[0][0], on: bench[0] })
  expect(night.view().matches[1].sides.flat()).toContain(sides[0][0])
  playOut(night, 3, 'one')
  night.void(night.lines()[1])
  playOut(night, 5, 'two')
  expect(night.view().table.map(({ played }) => played)).toEqual(Array(7).fill(4))
})

test('a break changes only one place in the match on court', () => {
  const night = openNight(9)
  const [leaver, ...staying] = night.view().matches[0].sides.flat()
  night.act('away', { entrant: leaver })
  expect(night.view().matches[0].sides.flat()).toEqual(expect.arrayContaining(staying))
})

test('three play singles until a fourth arrives', () => {
  const night = openNight(3)
  expect(night.play().flat()).toHaveLength(2)
  night.act('join', { entrant: 4 })
  expect(night.play().flat().toSorted()).toEqual([1, 2, 3, 4])
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { COLOURS, DIE_COLOURS } from '#shared/hero-run/types'
import { classic } from '..'
import { layOut } from '../../board'
import { sumOf } from '../../scoring'
import { hintAt } from '../../solver/hint'
import { bruteForce } from '../../testing/brute-force'
import { dealt, rect } from '../../testing/runs'
import { bestPlay } from './best-play'
import { boundAt, pricingFor } from './bound'
import { improve } from './improve'
import { position } from './position'
import { search } from './search'
import { planOf, problemOf } from './stock'
import { tallyOf } from './tally'

const die = (colour, value) => ({ colour, value })
const turnOf = ({ dice, rectangles }) => ({
  ...dealt({}, rectangles).turn,
  dealt: layOut(dice, rectangles),
})
const anyDie = fc.record({
  colour: fc.constantFrom(...DIE_COLOURS),
  value: fc.constantFrom(1, 2, 3, 4, 5, 6),
})
const anyRectangle = fc
  .tuple(fc.constantFrom(...COLOURS), fc.constantFrom(1, 2, 3, 4), fc.nat())
  .map(([colour, size, n]) => rect(colour, size, size + (n % (5 * size + 1))))
const between = (item, [minLength, maxLength]) =>
  fc.array(item, { minLength, maxLength, size: 'max' })
const always = (dice, rectangles, numRuns, check) =>
  fc.assert(
    fc.property(
      fc.record({ dice: between(anyDie, dice), rectangles: between(anyRectangle, rectangles) }),
      (each) => void check(each),
    ),
    { numRuns, unbiased: true },
  )

test('the documented example', () => {
  const dice = [die('green', 3), die('green', 6)]
  const { steps, ...result } = bestPlay({ dice, rectangles: [rect('yellow', 1, 4)] })
  expect(result).toEqual({ exact: true, damage: 0, score: 4 })
  expect(steps).toEqual([{ bucket: [0, 1] }, { place: 2, on: 0 }])
})

test('less damage comes before more score', () => {
  const rectangles = [rect('red', 1, 1), rect('red', 1, 2)]
  expect(bestPlay({ dice: [die('red', 6)], rectangles })).toMatchObject({ damage: 1, score: 10 })
})

test('it matches brute force, chains of throws included', () =>
  always([0, 6], [0, 4], 100, (each) => {
    expect(bestPlay(each)).toMatchObject({ exact: true, ...bruteForce(each) })
  }))

test('it matches brute force when there are far more rectangles than dice', () =>
  always([1, 3], [8, 20], 60, (each) => {
    expect(bestPlay(each)).toMatchObject(bruteForce(each))
  }))

// The first guess is usually right on small positions, and would hide a search that missed things.
test('the search finds the best from nothing, in either order of colours', () =>
  always([3, 6], [1, 3], 50, (each) => {
    const { damage, score } = bruteForce(each)
    const blocked = each.rectangles.reduce((total, { target }) => total + target, -damage)
    const forwards = problemOf(each)
    for (const problem of [forwards, { ...forwards, targets: forwards.targets.toReversed() }]) {
      const found = (raise, goal, weights) => {
        const bound = boundAt(problem, pricingFor(problem, weights, { blocked, pips: blocked }))
        const { play } = search(problem, { goal, raise, bounds: [bound, bound], limit: Infinity })
        return tallyOf(each, planOf(each, play))
      }
      expect(found('blocked', { blocked: 0, pips: 0 }, { blocked: 1, pips: 0 }).blocked).toBe(
        blocked,
      )
      expect(found('pips', { blocked, pips: 0 }, { blocked: 1, pips: 1 }).pips).toBe(
        (score + blocked) / 2,
      )
    }
  }))

test('it is exact with twelve dice, however many rectangles there are', () =>
  always([12, 12], [1, 30], 20, (each) => expect(bestPlay(each).exact).toBe(true)))

test('a long run of swaps never beats a play that is called exact', () =>
  always([13, 24], [4, 9], 20, (each) => {
    const { exact, damage, score } = bestPlay(each)
    fc.pre(exact)
    const worth = ({ blocked, pips }) => 1000 * blocked + pips
    const rival = tallyOf(each, improve(each, [], { steps: 60_000, heat: 1500, worth }))
    const blocked = each.rectangles.reduce((total, { target }) => total + target, -damage)
    expect(worth(rival)).toBeLessThanOrEqual(worth({ blocked, pips: (score + blocked) / 2 }))
  }))

test('at any size its steps are legal, come to what it says, and are the same each time', () =>
  always([0, 90], [0, 30], 10, (each) => {
    const { rectangles, ...advice } = hintAt(classic, turnOf(each))
    for (const part of ['score', 'damage'])
      expect(advice[part]).toBe(sumOf(rectangles, (rectangle) => rectangle[part]))
    expect(bestPlay(each)).toEqual(advice)
  }))

test('a position is read in any case, and only if the rules allow it', () => {
  const read = (dice, rectangles) => position.safeParse({ dice, rectangles, note: 1 })
  expect(read([die('Black', 6)], [rect('RED', 2, 12)]).data).toEqual({
    dice: [die('black', 6)],
    rectangles: [rect('red', 2, 12)],
  })
  expect(read([die('red', 7)], []).success).toBe(false)
  expect(read([], [rect('black', 1, 1)]).success).toBe(false)
  expect(read(new Array(201).fill(die('red', 1)), []).success).toBe(false)
  expect(read([], [rect('red', 5, 9)]).error.issues[0].message).toBe(
    'A rectangle has 1 to 4 cells, not 5',
  )
})

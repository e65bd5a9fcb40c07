import { describe, expect, it } from 'vitest'
import { RULE_SETS } from '#shared/tennis/types'
import { hasKits, rulebookOf } from './rule-sets'
import { winChance } from './solver'
import { solveBasic } from './solver/basic'
import { solveEveryScore } from './solver/every-score'
import { best, styleOf } from './solver/testing/positions'
import { weighStrokes } from './solver/weigh'
import { describeStyle, everyStyle } from './styles'
import { newMatch, randomMatch } from './testing/matches'

const styles = everyStyle({})
const pairings = styles.flatMap((style, i) => styles.slice(i + 1).map((rival) => [style, rival]))

describe.each(RULE_SETS)('styles under the %s rules', (rules) => {
  // Few marks are enough from the first serve, and keep this quick.
  const solve = (setup) =>
    hasKits(rulebookOf(setup)) ? solveEveryScore(setup, [0, 1, 2, 3, 6]) : solveBasic(setup)
  const meetings = pairings.map((pair) => {
    const opening = newMatch({ rules, styles: pair })
    return { pair, opening, model: solve(opening.setup) }
  })

  it('are evenly matched', () => {
    for (const { opening, model } of meetings) {
      expect(Math.abs(weighStrokes(opening, model)[0].win - 0.5)).toBeLessThan(0.05)
    }
  })

  it('give every shot, and a harder serve, a use', () => {
    const turns = new Map(styles.map((style) => [style, []]))
    for (const { pair, opening, model } of meetings) {
      for (let seed = 0; seed < 40; seed++) {
        const { cues } = randomMatch(
          opening.setup,
          seed,
          (match) => weighStrokes(match, model)[0].move,
        )
        for (const { seat, stroke } of cues.filter(({ type }) => type === 'stroke')) {
          turns.get(pair[seat]).push(stroke.shot ?? (stroke.serve > 5 ? 'harder serve' : 'serve'))
        }
      }
    }
    for (const kind of ['straight', 'topspin', 'slice', 'dropshot', 'harder serve']) {
      const shares = [...turns.values()].map(
        (all) => all.filter((k) => k === kind).length / all.length,
      )
      expect(Math.max(...shares), kind).toBeGreaterThan(0.1)
    }
  })

  it('change nothing when off', () => {
    const off = newMatch({ rules })
    const before = [winChance(off), randomMatch(off.setup, 1, best).entries]
    expect(winChance(newMatch({ rules, styles: pairings[0] }))).not.toEqual(before[0])
    for (const match of [off, newMatch({ rules, styles: [styleOf(), styleOf({ slice: 8 })] })]) {
      expect([winChance(match), randomMatch(match.setup, 1, best).entries]).toEqual(before)
    }
  })
})

it.each([
  [styleOf(), 'Every stroke costs its difficulty.'],
  [styleOf({}, 3), 'A serve costs 3 less, but never under 5.'],
  [
    styleOf({ straight: 4, slice: 5 }, -2),
    'Slice costs 5 instead of 8. Straight costs 4 instead of 3. A serve costs 2 more.',
  ],
])('describes a style by its numbers', (style, words) => {
  expect(describeStyle(style)).toBe(words)
})

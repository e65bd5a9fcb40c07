import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { SHOTS } from '#shared/tennis/types'
import { seededDice } from '../../dice'
import { apply, replay, startMatch, toPlay } from '../match'
import { outcomeOf, standing } from '../result'
import { review } from '../review'
import { advise, winChance } from '../solver'
import { at } from '../solver/testing/positions'
import { offeredStrokes } from '../strokes'
import { DOUBLES, HANDS, anySetup, newMatch, play, randomMatch } from '../testing/matches'
import { viewOf } from '../view'
import { dealHands } from './hands'

const facing = (difficulty, held = HANDS, setup = {}, state = {}) =>
  newMatch({ held, ...setup }, { ball: { from: 1, to: 0, difficulty, pressed: false }, ...state })
const turnIn = (match) => viewOf(match, []).turn

describe('a Topspin that comes to 4, 11 and 18', () => {
  test('is missed by the 4, a Topspin with the 11 and a Dropshot with the 18', () => {
    expect(turnIn(facing(5)).options.map(({ stroke, chance }) => [stroke, chance])).toEqual([
      [{ shot: 'straight', roll: 4 }, 0],
      [{ shot: 'topspin', roll: 11 }, 1],
      [{ shot: 'dropshot', roll: 18 }, 1],
    ])
    expect(turnIn(facing(5)).usual).toEqual({ shot: 'topspin', roll: 11 })
  })

  test.each([
    [12, 0, 'none'],
    [12, 1, 'calm'],
    [13, 0, 'plain'],
  ])(
    'leaves an opponent with a best die of %i and %i power a reach of %s',
    (best, power, reach) => {
      const match = facing(
        5,
        [HANDS[0], [2, 9, best]],
        { rules: 'advanced' },
        { power: [0, power] },
      )
      expect(turnIn(match).options[2].foreseen).toEqual({
        outcome: 'in',
        powerEarned: 1,
        damageTaken: 0,
        reply: { seat: 1, needs: 13, reach, least: reach === 'calm' ? 8 : 13 },
      })
    },
  )

  test('wins a match point for certain with the 18, where the rest are estimates', () => {
    const match = at(facing(5), { points: [3, 0] })
    const { exact, moves } = advise(match)
    expect(moves[0]).toEqual({ move: { shot: 'dropshot', roll: 18 }, win: 1 })
    expect(moves.find(({ move }) => move.roll === 4).win).toBeLessThan(1)
    expect(exact).toBe(false)
    expect(winChance(match)).toEqual({ exact: true, chance: 1 })
    expect(winChance(facing(5)).exact).toBe(false)
  })

  test('may be played with any die on any stroke, and the review judges that too', () => {
    const entries = [{ serve: 5, roll: 18, draw: 7 }]
    const { match } = play(newMatch({ held: HANDS }), ...entries)
    expect(standing(match).held).toEqual([[4, 7, 11], HANDS[1]])
    expect(review(match.setup, entries).mistakes).toMatchObject([
      { played: { serve: 5, roll: 18 } },
    ])
  })
})

test('a player out of reach at match point has lost for certain', () => {
  const match = at(facing(10, HANDS.toReversed()), { points: [0, 3] })
  expect(advise(match)).toMatchObject({ exact: true, moves: [{ win: 0 }, { win: 0 }, { win: 0 }] })
})

test('Calm comes preselected only when nothing lands without it', () => {
  const usual = (difficulty) =>
    turnIn(facing(difficulty, HANDS.toReversed(), { rules: 'advanced' }, { power: [1, 0] })).usual
  expect(usual(8)).toEqual({ shot: 'straight', roll: 12 })
  expect(usual(10)).toEqual({ shot: 'straight', roll: 9, calm: true })
})

test('a die does its damage when it is spent, not when it is drawn', () => {
  const opening = newMatch({ rules: 'advanced', held: [[5, 11, 18], HANDS[1]] }, { damage: [2, 0] })
  expect(play(opening, { serve: 10, roll: 11, draw: 1 }).match.damage).toEqual([2, 0])
  expect(play(opening, { serve: 5, roll: 5, draw: 20 }).cues[0]).toMatchObject({
    outcome: 'broke',
    powerEarned: 0,
  })
})

test('in doubles the coach aims at the opponent with the poor hand', () => {
  for (const poor of [1, 3]) {
    const held = [
      [4, 11, 18],
      [14, 15, 19],
      [8, 9, 10],
      [14, 15, 19],
    ].with(poor, [2, 3, 9])
    expect(advise(facing(5, held, { players: DOUBLES })).moves[0].move.aim).toBe(poor)
  }
})

test.each([
  [{ serve: 5, roll: 12, draw: 3 }, 'Ann holds 4, 11 and 18, but no 12'],
  [{ serve: 5, roll: 11 }, '"draw" is missing'],
  [{ serve: 5, roll: 11, draw: 21 }, 'A d20 cannot roll 21'],
])('%j is refused', (entry, message) => {
  expect(replay(newMatch({ held: HANDS }), entry)).toMatchObject({ ok: false, message })
})

test('a refused stroke rolls nothing', () => {
  const dice = { roll: () => expect.unreachable() }
  expect(apply(newMatch({ held: HANDS }), { serve: 5 }, dice).message).toBe(
    'Ann holds 4, 11 and 18: choose one',
  )
})

describe('any match with held dice', () => {
  const anyMatch = fc.tuple(anySetup, fc.integer()).map(([rules, seed]) => {
    const format = rules.format.startsWith('best') ? 'tiebreak' : rules.format
    const setup = { ...rules, format, held: dealHands(rules.players.length, seededDice(seed)) }
    return { setup, ...randomMatch(setup, seed) }
  })
  const anyPosition = fc
    .tuple(anyMatch, fc.nat())
    .map(
      ([{ setup, entries }, cut]) =>
        play(startMatch(setup), ...entries.slice(0, cut % entries.length)).match,
    )
  const holds = (arbitrary, check) => fc.assert(fc.property(arbitrary, check), { numRuns: 40 })
  const sorted = (dice) => dice.toSorted((a, b) => a - b)

  test('replays, and counts each die once: it was either spent or is still held', () => {
    holds(anyMatch, ({ setup, match, entries, cues }) => {
      expect(play(startMatch(setup), ...JSON.parse(JSON.stringify(entries))).match).toEqual(match)
      outcomeOf(match, cues).forEach(({ rolls }, seat) => {
        const spent = cues.filter((cue) => cue.seat === seat).map(({ roll }) => roll)
        expect(match.held[seat]).toHaveLength(3)
        expect(sorted(rolls)).toEqual(sorted([...spent, ...match.held[seat]]))
      })
    })
  })

  test('scores as the same rolls would without it', () => {
    holds(anyMatch, ({ setup: { held, ...setup }, match, entries }) => {
      const { score, power, damage } = play(startMatch(setup), ...entries).match
      expect(match).toMatchObject({ score, power, damage })
    })
  })

  test('offers each die with the hardest stroke that lands, and says truly what that leaves', () => {
    holds(anyPosition, (match) => {
      const after = (from, stroke) => play(from, { ...stroke, draw: 10 }).match
      const { options } = turnIn(match)
      expect(new Set(options.map(({ stroke }) => stroke.roll))).toEqual(
        new Set(match.held[toPlay(match)]),
      )
      for (const { stroke, foreseen } of options) {
        const next = after(match, stroke)
        const others = match.ball
          ? SHOTS.map((shot) => ({ shot }))
          : [5, 6, 7, 8, 9, 10].map((serve) => ({ serve }))
        const sent = others.map(
          (other) => after(match, { ...stroke, ...other }).ball?.difficulty ?? 0,
        )
        expect(next.ball?.difficulty ?? 0).toBe(Math.max(...sent))
        const returned = next.ball && offeredStrokes(next).some((reply) => after(next, reply).ball)
        expect(foreseen.reply && foreseen.reply.reach !== 'none').toBe(returned)
      }
    })
  })

  test('gets advice on just the strokes on offer, best first', () => {
    holds(anyPosition, (match) => {
      const { moves } = advise(match)
      const wins = moves.map(({ win }) => win)
      expect(new Set(moves.map(({ move }) => move))).toEqual(new Set(offeredStrokes(match)))
      expect(wins).toEqual(wins.toSorted((a, b) => b - a))
      expect(wins.every((win) => win >= 0 && win <= 1)).toBe(true)
    })
  })
})

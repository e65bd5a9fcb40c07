import { expect, test } from 'vitest'
import { games, logOf } from '../tennis/testing/logs'
import { DOUBLES } from '../tennis/testing/matches'
import { attemptsIn } from '.'

const person = (playerId) => ({ playerId, level: null })
const computer = (level) => ({ playerId: null, level })

/** By seat: the figure or the parts for a trophy, or undefined where it could not be earned. */
function measure(trophy, { seats, ...setup }: any, ...parts) {
  const { match, entries, cues } = logOf(setup, ...parts)
  expect(match.score.winner).not.toBeNull()
  const played = { kind: 'tennis', setup: match.setup, state: match, entries, cues }
  const occasion = {
    seats: seats ?? match.setup.players.map((_, seat) => person(seat + 1)),
    daily: null,
  }
  return attemptsIn(played, occasion).map((attempts) => {
    const attempt = attempts.find((each) => each.trophy === trophy)
    return attempt?.figure ?? attempt?.parts
  })
}

const times = (count, ...lines) => Array(count).fill(lines).flat()
const straight = (roll) => ({ shot: 'straight', roll })
const SHORT = { format: 'short-set' }
const NEVER = [undefined, undefined]

test('Marathon counts the serve and every return that went in, for both players', () => {
  const rally = [{ serve: 5, roll: 10 }, ...times(14, straight(10)), straight(2)]
  expect(measure('marathon', {}, rally, '000')).toEqual([15, 15])
})

test('Great Escape counts the match points that the winner saved', () => {
  expect(measure('houdini', {}, '111', '00000')).toEqual([3, 0])
  expect(measure('houdini', {}, '111', '000', '11')).toEqual([0, 0])
  expect(measure('houdini', {}, '111', '000', { retire: 1 })).toEqual([0, 0])
})

test('Long Way Back counts games, even from a set down', () => {
  expect(measure('comeback', SHORT, games('111' + '00000'))).toEqual([3, 0])
  const sets = games('111111' + '1111' + '000000' + '000000')
  expect(measure('comeback', { format: 'best-of-3' }, sets)).toEqual([4, 0])
  expect(measure('comeback', {}, '111', '00000')).toEqual(NEVER)
})

test('Bagel is for any set won to love, and one game is no set', () => {
  expect(measure('bagel', SHORT, games('0000'))).toEqual([4, 0])
  expect(measure('bagel', SHORT, games('10000'))).toEqual([0, 0])
  const sets = games('111111' + '1000000' + '1000000')
  expect(measure('bagel', { format: 'best-of-3' }, sets)).toEqual([0, 6])
  expect(measure('bagel', {}, '0000')).toEqual(NEVER)
})

test('On Fire runs on from one game to the next', () => {
  expect(measure('on-fire', SHORT, '1', '0000', '0000', '00', '11', '00', '1', '0000')).toEqual([
    10, 2,
  ])
})

test("Nerves of Steel is the winner's points in a tiebreak", () => {
  expect(measure('nerves', { format: 'tiebreak' }, '01'.repeat(8), '11')).toEqual([0, 10])
  expect(measure('nerves', SHORT, games('01010101'), '01'.repeat(9), '00')).toEqual([11, 0])
})

test("Hat Trick reads one player's rolls, whatever comes between them", () => {
  const rally = [{ serve: 5, roll: 20 }, ...[20, 20, 10, 20, 2].map(straight)]
  expect(measure('hat-trick', {}, rally, '000')).toEqual([3, 1])
})

test('Long Shot is the highest roll that a stroke needed and got', () => {
  const rally = [
    { serve: 10, roll: 10 },
    { shot: 'dropshot', roll: 20 },
    { shot: 'dropshot', roll: 19 },
  ]
  expect(measure('long-shot', {}, rally, '111')).toEqual([10, 20])
})

test('Who Needs Luck? is the gap between the average rolls', () => {
  // Ann rolls eight 5s. Bo rolls eight 14s and eight 9s, which average 11.5.
  const held = times(4, { serve: 5, roll: 5 }, { shot: 'dropshot', roll: 14 })
  const broken = times(4, { serve: 10, roll: 9 })
  expect(measure('no-luck', SHORT, held, broken, held, broken)).toEqual([6.5, 0])
})

test('Last Straw counts broken rackets only if one ended the match', () => {
  // Every second 1 breaks a racket, so five of them leave the third cracked at five points all.
  const fiveAll = times(5, { serve: 5, roll: 1 }, '0')
  const last = (roll) => ['1', { serve: 5, roll: 10 }, straight(roll)]
  expect(measure('last-straw', { rules: 'advanced' }, fiveAll, last(1))).toEqual([3, 0])
  expect(measure('last-straw', { rules: 'advanced' }, fiveAll, last(6))).toEqual([0, 0])
  expect(measure('last-straw', {}, fiveAll, last(1))).toEqual(NEVER)
})

test('Just Enough wants held dice that match the roll needed, and Long Shot and Marathon want none', () => {
  const held = [
    [5, 6, 6],
    [8, 9, 9],
  ]
  const rally = [{ serve: 5, roll: 5 }, ...[8, 6, 9, 6].map(straight)]
  const log = [rally.map((stroke) => ({ ...stroke, draw: 1 })), { retire: 1 }]
  expect(measure('just-enough', { held }, ...log)).toEqual([3, 1])
  expect(measure('long-shot', { held }, ...log)).toEqual(NEVER)
  expect(measure('marathon', { held }, ...log)).toEqual(NEVER)
  expect(measure('just-enough', {}, rally, { retire: 1 })).toEqual(NEVER)
})

test("Social Butterfly collects a winner's partner, if that is a player", () => {
  expect(measure('butterfly', { players: DOUBLES }, '1111')).toEqual([[], ['4'], [], ['2']])
  const seats = [person(1), person(2), person(null), person(4)]
  expect(measure('butterfly', { players: DOUBLES, seats }, '0000')[0]).toEqual([])
})

test('Giant Killer wants the Champion beaten over a set or more', () => {
  const against = (level, setup, ...log) =>
    measure('giant-killer', { ...setup, seats: [person(1), computer(level)] }, ...log)[0]
  expect(against('champion', SHORT, games('0000'))).toBe(1)
  expect(against('champion', { format: 'best-of-3' }, games('000000111111000000'))).toBe(3)
  expect(against('champion', SHORT, games('1111'))).toBe(0)
  expect(against('champion', {}, '0000')).toBe(0)
  expect(against('pro', SHORT, games('0000'))).toBe(0)
})

test('Clean Sweep collects the level that was beaten', () => {
  const seats = [computer('regular'), person(1)]
  expect(measure('clean-sweep', { seats }, '1111')[1]).toEqual(['regular'])
  expect(measure('clean-sweep', { seats }, '0000')[1]).toEqual([])
  expect(measure('clean-sweep', {}, '0000')).toEqual(NEVER)
})

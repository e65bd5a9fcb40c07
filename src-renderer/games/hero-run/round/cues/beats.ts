import type { Contribution } from '#shared/hero-run/effects'
import type { RoundEndedCue, ScoreAndDamage } from '#shared/hero-run/types'
import { totalsOf } from '../../effects/amounts'

/** One step of a count-up, with what it adds to the score and takes from the health. */
export interface Beat extends ScoreAndDamage {
  readonly of: 'rectangle' | 'small' | 'big'
  /** The traits and relics that light up. */
  readonly effects: readonly Contribution[]
  /** The hush before it, and how long it is held. */
  readonly hush: number
  readonly ms: number
}

/** However crowded a round is. It leaves a little of three seconds for late timers. */
const LONGEST_MS = 2850
const RECTANGLE_MS = 360

/** An effect can be the big one from a quarter of the round's score, or 4 health. */
const weightOf = ({ score, damage, heal }: Contribution, round: RoundEndedCue) =>
  Math.abs(score) / Math.max(10, round.score / 4) + (Math.abs(damage) + Math.abs(heal)) / 4

const sumOf = (parts: readonly ScoreAndDamage[], key: keyof ScoreAndDamage) =>
  parts.reduce((sum, part) => sum + part[key], 0)

/** How long the finished count stays up. */
export const closingMs = ({ damage, heal }: RoundEndedCue) =>
  damage === 0 ? 700 : heal > 0 ? 450 : 300

/** The rectangles, quicker and quicker; then the small effects together; then the big one alone. */
export function beatsOf(round: RoundEndedCue): Beat[] {
  const totals = totalsOf(round).sort((a, b) => weightOf(b, round) - weightOf(a, round))
  const big = totals[0] && weightOf(totals[0], round) >= 1 ? totals.shift() : undefined
  const isBig = ({ id }: Contribution) => id === big?.id

  const after: Beat[] = []
  if (totals.length > 0) {
    // What they did to the rectangles has been counted there.
    const left = round.effects.filter((effect) => !isBig(effect))
    const [score, damage] = [sumOf(left, 'score'), sumOf(left, 'damage')]
    after.push({ of: 'small', effects: totals, score, damage, hush: 0, ms: 600 })
  }
  if (big) {
    const { score, damage } = big
    after.push({ of: 'big', effects: [big], score, damage, hush: 120, ms: 700 })
  }

  const count = round.rectangles.length
  const room = after.reduce((ms, beat) => ms - beat.hush - beat.ms, LONGEST_MS - closingMs(round))
  const mean = Math.min(RECTANGLE_MS, room / count)
  const rectangles = round.rectangles.map(({ score, damage, effects }, nth): Beat => {
    const saved = effects.filter(isBig)
    return {
      of: 'rectangle',
      effects: effects.filter((effect) => !isBig(effect)),
      score: score - sumOf(saved, 'score'),
      damage: damage - sumOf(saved, 'damage'),
      hush: 0,
      ms: mean * (1.3 - (0.6 * (nth + 0.5)) / count),
    }
  })
  return [...rectangles, ...after]
}

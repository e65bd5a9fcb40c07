import type { Ball, Shot, Stroke, Style } from '#shared/tennis/types'

export const DIFFICULTY: Record<Shot, number> = { straight: 3, topspin: 5, slice: 8, dropshot: 10 }

/** How much Calm in the Storm takes off a return, and Press the Advantage puts on. */
export const EFFECT = 5
export const BREAKING_DAMAGE = 3
const EASIEST_SERVE = 5

/** The difficulty that a stroke passes on, whatever it cost to hit. */
export function difficultyOf(stroke: Stroke): number {
  return 'serve' in stroke ? stroke.serve : DIFFICULTY[stroke.shot]
}

/** What a stroke adds to its own player's roll. */
export function costOf(stroke: Stroke, style?: Style): number {
  if ('shot' in stroke) return style?.costs[stroke.shot] ?? DIFFICULTY[stroke.shot]
  return Math.max(EASIEST_SERVE, stroke.serve - (style?.serveDiscount ?? 0))
}

export function rollNeeded(
  stroke: Stroke,
  ball: Pick<Ball, 'difficulty' | 'pressed'> | null,
  style?: Style,
): number {
  const incoming = ball ? ball.difficulty + (ball.pressed ? EFFECT : 0) : 0
  return Math.max(2, Math.min(20, incoming + costOf(stroke, style)) - (stroke.calm ? EFFECT : 0))
}

/** Under the advanced rules, the racket damage that a natural roll does. */
export const damageFrom = (roll: number) => (roll === 1 ? 2 : roll <= 5 ? 1 : 0)

/** Under the advanced rules, the power that a natural roll earns. */
export const powerFrom = (roll: number) => (roll === 20 ? 2 : roll >= 16 ? 1 : 0)

export const powerSpent = (stroke: Stroke) => (stroke.calm ? 1 : 0) + (stroke.press ? 1 : 0)

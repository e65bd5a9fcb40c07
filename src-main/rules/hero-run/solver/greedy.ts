import type { Position } from '#shared/hero-run/coach'
import { COLOURS, type DieColour } from '#shared/hero-run/types'
import { bucketValue, fits } from '../scoring'
import type { Fill, Plan } from './plan'

export interface Habits {
  readonly bucket: boolean
  /** How many spare dice of a colour are worth keeping. The rest are played for points. */
  readonly keep: (colour: DieColour) => number
}

/** Plays as a person might, a die at a time, without going back on anything. */
export function greedyPlan({ dice, rectangles }: Position, habits: Habits): Plan {
  const plan: Fill[] = []
  const gaps = rectangles.map((rectangle, on) => ({
    rectangle,
    on,
    cells: rectangle.size,
    short: rectangle.target,
  }))
  type Gap = (typeof gaps)[number]
  const valueOf = (die: number) => dice[die]!.value
  let spare = dice.map((_, die) => die).sort((a, b) => valueOf(a) - valueOf(b))
  const spareOf = (colour: DieColour) => spare.filter((die) => dice[die]!.colour === colour)
  const shown = ([first, second = first]: Fill['dice']) =>
    bucketValue(valueOf(first), valueOf(second))

  function fill(gap: Gap, used: Fill['dice']) {
    plan.push({ on: gap.on, dice: used })
    spare = spare.filter((die) => !used.includes(die))
    gap.cells--
    gap.short -= shown(used)
  }

  /** The widest gap gets the lowest choice that closes it, or else the highest. */
  function block(among: readonly Gap[], choices: () => Fill['dice'][]) {
    for (;;) {
      const open = among.filter(({ cells, short }) => cells > 0 && short > 0)
      const rising = open.length > 0 ? choices() : []
      if (rising.length === 0) return
      const gap = open.reduce((a, b) => (b.short > a.short ? b : a))
      fill(gap, rising.find((choice) => shown(choice) >= gap.short) ?? rising.at(-1)!)
    }
  }

  for (const colour of COLOURS) {
    const own = gaps.filter(({ rectangle }) => rectangle.colour === colour)
    block(own, () => spareOf(colour).map((die) => [die]))
  }
  block(gaps, () => spareOf('black').map((die) => [die]))
  if (habits.bucket) block(gaps, () => spare.slice(1).map((die, at) => [spare[at]!, die]))

  for (const die of spare.toReversed()) {
    const face = dice[die]!
    const gap = gaps.find(({ cells, rectangle }) => cells > 0 && fits(face, rectangle))
    if (gap && spareOf(face.colour).length > habits.keep(face.colour)) fill(gap, [die])
  }
  return plan
}

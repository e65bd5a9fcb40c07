import type { Deal, Rectangle, Villain } from '#shared/hero-run/types'
import { pick, type Dice } from '../../dice'
import { sameVillains } from '../checks'
import { colourOrder, drawColour } from '../draws'
import { LARGEST_RECTANGLE, SIDES, sumOf } from '../scoring'

// Both editions draw attacks this way, so what a seed gives here never changes.

const MOST_CELLS = 14
/** Stronger than in Classic, so that the colours shown beforehand are worth reading. */
const LEANING_ODDS = 2

/** The sum of an attack's targets is fixed, so that no round is a fluke. Each is then `raised`. */
interface Size {
  readonly cells: number
  readonly pips: number
  readonly raised?: number
  /** The highest target for a number of cells. Pips that would go beyond it are dropped. */
  readonly most?: (cells: number) => number
}

export function drawRectangles(
  dice: Dice,
  villain: Villain,
  { cells, pips, raised = 0, most = (size) => size * SIDES }: Size,
): Rectangle[] {
  const rectangles = drawSizes(dice, cells).map((size) => ({
    colour: drawColour(dice, villain, LEANING_ODDS),
    size,
    target: size + raised,
  }))
  // Each pip goes to a cell, and some rectangles draw more of them than others.
  const shares = rectangles.flatMap((each) =>
    Array<typeof each>(each.size * (1 + dice.roll(3))).fill(each),
  )
  for (let left = pips - cells; left > 0; left--) {
    const open = shares.filter(({ size, target }) => target < most(size))
    if (open.length > 0) pick(dice, open).target++
  }
  return rectangles.sort((a, b) => colourOrder(a.colour, b.colour))
}

function drawSizes(dice: Dice, cells: number): number[] {
  const sizes = Array<number>(Math.ceil(cells / 3) + dice.roll(2) - 1).fill(1)
  for (let left = cells - sizes.length; left > 0; left--) {
    const open = [...sizes.keys()].filter((at) => sizes[at]! < LARGEST_RECTANGLE)
    sizes[pick(dice, open)]!++
  }
  return sizes
}

/** `why` is the sentence for an attack by any villain but the one that is `due`. */
export function faultAgainst(
  due: Villain,
  why: string,
  { villain, rectangles, coming }: Omit<Deal, 'rolls'>,
) {
  if (!sameVillains([villain], [due])) return why
  const cells = [rectangles, coming ?? rectangles]
    .map((attack) => sumOf(attack, ({ size }) => size))
    .find((cells) => cells < 1 || cells > MOST_CELLS)
  return cells === undefined ? undefined : `An attack has 1 to ${MOST_CELLS} cells, not ${cells}`
}

import type { Deal, Villain } from '#shared/hero-run/types'
import { pick, seededDice, type Dice } from '../../dice'
import { sameVillains } from '../checks'
import { colourOrder, drawColour } from '../draws'
import { LARGEST_RECTANGLE, SIDES, sumOf } from '../scoring'
import type { Run } from '../state'
import { ACTS, BOSSES, actOf, stopOf } from './acts'
import { hardshipsAt } from './ranks'

const MOST_CELLS = 14
/** Stronger than in Classic, so that the colours shown at a fork are worth reading. */
const LEANING_ODDS = 2

/** How large a villain's attack is. The sum of its targets is fixed, so that no round is a fluke. */
function sizeOfAttack(round: number, villain: Villain, rank?: number) {
  const act = ACTS[actOf(round)]!
  const hardships = hardshipsAt(rank)
  const usual = { cells: act.cells[stopOf(round)]!, pips: act.pips[stopOf(round)]! }
  const fierce = villain.grade === 'fierce'
  const boss = BOSSES.find(({ id }) => id === villain.id)
  const cells = usual.cells + hardships.cells
  return {
    cells: cells + Number(fierce),
    pips:
      Math.round((usual.pips * cells) / usual.cells) + (fierce ? act.fierce : (boss?.pips ?? 0)),
    raised: hardships.targets[actOf(round)]! + (boss ? hardships.bossTarget : 0),
  }
}

const villainDue = ({ chosen, forks, round }: Run) => chosen ?? forks[round - 1]!.boss

export function drawAttack(run: Run, seed: string): Omit<Deal, 'rolls'> {
  const villain = villainDue(run)
  const dice = seededDice(seed, 'attacks', run.round, villain.id)
  const { cells, pips, raised } = sizeOfAttack(run.round, villain, run.setup.rank)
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
    const open = shares.filter(({ size, target }) => target < size * SIDES)
    if (open.length > 0) pick(dice, open).target++
  }
  return { villain, rectangles: rectangles.sort((a, b) => colourOrder(a.colour, b.colour)) }
}

function drawSizes(dice: Dice, cells: number): number[] {
  const sizes = Array<number>(Math.ceil(cells / 3) + dice.roll(2) - 1).fill(1)
  for (let left = cells - sizes.length; left > 0; left--) {
    const open = [...sizes.keys()].filter((at) => sizes[at]! < LARGEST_RECTANGLE)
    sizes[pick(dice, open)]!++
  }
  return sizes
}

export function faultInAttack(run: Run, { villain, rectangles }: Omit<Deal, 'rolls'>) {
  const due = villainDue(run)
  if (!sameVillains([villain], [due]))
    return `Round ${run.round} is against ${due.name}, as the fork showed`
  const cells = sumOf(rectangles, ({ size }) => size)
  return cells > 0 && cells <= MOST_CELLS
    ? undefined
    : `An attack has 1 to ${MOST_CELLS} cells, not ${cells}`
}

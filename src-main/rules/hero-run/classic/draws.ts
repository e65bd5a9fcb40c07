import {
  DIE_COLOURS,
  type Deal,
  type Rectangle,
  type Reward,
  type Villain,
} from '#shared/hero-run/types'
import { pick, seededDice, type Dice } from '../../dice'
import { colourOrder, drawColour, drawTwoDice } from '../draws'
import { drawUseful } from '../rewards'
import { LARGEST_RECTANGLE, SIDES, sumOf } from '../scoring'
import { seatToMove, type Run } from '../state'
import { villainOf } from '../villains'
import { CLASSIC_REWARDS, CLASSIC_VILLAINS } from './lists'

export const cellsIn = (round: number): number => 6 + round

export function drawAttack({ round, turn }: Run, seed: string): Omit<Deal, 'rolls'> {
  const others = CLASSIC_VILLAINS.filter((id) => id !== turn?.villain.id)
  const villain = villainOf(pick(seededDice(seed, 'villain', round), others))
  const rectangles = drawRectangles(seededDice(seed, 'attacks', round), villain, cellsIn(round))
  return { villain, rectangles }
}

export function faultInAttack({ round, turn }: Run, { villain, rectangles }: Omit<Deal, 'rolls'>) {
  const cells = sumOf(rectangles, ({ size }) => size)
  if (cells !== cellsIn(round)) return `Round ${round} has ${cellsIn(round)} cells, not ${cells}`
  if (villain.traits || villain.grade) return `${villain.name} has no traits or grade in Classic`
  const again = turn?.round !== round && villain.id === turn?.villain.id
  return again ? `${villain.name} cannot appear twice running` : undefined
}

export function drawOffers(run: Run, seed: string): Reward[] {
  const dice = seededDice(seed, 'rewards', run.round)
  // This ends, because each of the five spaces is always of use.
  return drawUseful(seatToMove(run), () => {
    const kind = pick(dice, CLASSIC_REWARDS)
    if (kind === 'space') return { kind, colour: pick(dice, DIE_COLOURS) }
    return kind === 'dice' ? drawTwoDice(dice, run.turn!.villain) : { kind }
  })
}

function drawRectangles(dice: Dice, villain: Villain, cells: number): Rectangle[] {
  const rectangles: Rectangle[] = []
  for (let left = cells; left > 0;) {
    const size = dice.roll(Math.min(LARGEST_RECTANGLE, left))
    const target = size - 1 + dice.roll(size * (SIDES - 1) + 1)
    rectangles.push({ colour: drawColour(dice, villain), size, target })
    left -= size
  }
  return rectangles.sort((a, b) => colourOrder(a.colour, b.colour))
}

import {
  COLOURS,
  DIE_COLOURS,
  REWARD_KINDS,
  type Colour,
  type Deal,
  type Rectangle,
  type Reward,
  type Villain,
} from '#shared/hero-run/types'
import { pick, seededDice, type Dice } from '../dice'
import { byColour } from './colours'
import { OFFERS, isUseful, nameOf } from './rewards'
import { LARGEST_RECTANGLE, SIDES, cellsIn } from './scoring'
import type { Run } from './state'
import { VILLAINS } from './villains'

// Each stream is named by the round and never by the seat, so that a seat in a race meets just what
// it would meet alone on that seed.

export function drawDeal({ round, runners, seat, table }: Run, seed: string): Deal {
  const rolls = byColour((colour) => {
    const dice = seededDice(seed, 'rolls', round, colour)
    return Array.from({ length: runners[seat]!.dice[colour] }, () => dice.roll(SIDES))
  })
  if (table?.round === round) return { villain: table.villain, rectangles: table.rectangles, rolls }

  const others = VILLAINS.filter(({ id }) => id !== table?.villain.id)
  const { id, name, leanings } = pick(seededDice(seed, 'villain', round), others)
  const villain = { id, name, leanings }
  const rectangles = drawRectangles(seededDice(seed, 'attacks', round), villain, cellsIn(round))
  return { villain, rectangles, rolls }
}

export function drawOffers({ round, runners, seat, table }: Run, seed: string): Reward[] {
  const dice = seededDice(seed, 'rewards', round)
  const offers = new Map<string, Reward>()
  // This ends, because each of the five spaces is always of use.
  while (offers.size < OFFERS) {
    const reward = drawReward(dice, table!.villain)
    if (isUseful(runners[seat]!, reward)) offers.set(nameOf(reward), reward)
  }
  return [...offers.values()]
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

function drawReward(dice: Dice, villain: Villain): Reward {
  const kind = pick(dice, REWARD_KINDS)
  if (kind === 'space') return { kind, colour: pick(dice, DIE_COLOURS) }
  if (kind !== 'dice') return { kind }
  const colours: [Colour, Colour] = [drawColour(dice, villain), drawColour(dice, villain)]
  return { kind, colours: colours.sort(colourOrder) }
}

/** One time in three it is a colour that the villain leans to; otherwise it is any of the four. */
const drawColour = (dice: Dice, { leanings }: Villain): Colour =>
  pick(dice, dice.roll(3) === 1 && leanings.length > 0 ? leanings : COLOURS)

const colourOrder = (a: Colour, b: Colour) => COLOURS.indexOf(a) - COLOURS.indexOf(b)

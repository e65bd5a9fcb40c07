import { COLOURS, type Colour, type Deal, type Draws, type Villain } from '#shared/hero-run/types'
import { pick, seededDice, type Dice } from '../dice'
import { byColour } from './colours'
import { SIDES } from './scoring'
import { seatToMove, type Run } from './state'

// Each stream is named by the round and never by the seat, so that a seat in a race meets just what
// it would meet alone on that seed.

/** The kind of draw that a run is waiting for, if it is. */
export const drawAwaited = (run: Run) => run.rules.draws.find(({ phase }) => phase === run.phase)

export function drawsDue(run: Run, seed: string): Draws {
  const awaited = drawAwaited(run)
  return awaited ? { [awaited.field]: awaited.draw(run, seed) } : {}
}

export function drawDeal(run: Run, seed: string): Deal {
  const rolls = byColour((colour) => {
    const dice = seededDice(seed, 'rolls', run.round, colour)
    return Array.from({ length: seatToMove(run).dice[colour] }, () => dice.roll(SIDES))
  })
  return { ...(attackMet(run) ?? run.rules.drawAttack(run, seed)), rolls }
}

/** The attack that an earlier seat met in this round, and that the seat to play must meet too. */
export const attackMet = ({ attacks, chosen }: Run) =>
  attacks.find(({ villain }) => !chosen || villain.id === chosen.id)

/** One time in `odds` it is a colour that the villain leans to; otherwise it is any of the four. */
export const drawColour = (dice: Dice, { leanings }: Villain, odds = 3): Colour =>
  pick(dice, dice.roll(odds) === 1 && leanings.length > 0 ? leanings : COLOURS)

export const colourOrder = (a: Colour, b: Colour): number => COLOURS.indexOf(a) - COLOURS.indexOf(b)

export function drawTwoDice(dice: Dice, villain: Villain) {
  const colours: [Colour, Colour] = [drawColour(dice, villain), drawColour(dice, villain)]
  return { kind: 'dice', colours: colours.sort(colourOrder) } as const
}

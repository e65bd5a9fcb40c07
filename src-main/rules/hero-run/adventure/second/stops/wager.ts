import { DIE_COLOURS, type DieColour, type Wager } from '#shared/hero-run/types'
import { count } from '#shared/words'
import { seededDice } from '../../../../dice'
import { faultInRolls } from '../../../checks'
import { countWhere } from '../../../effects/hooks'
import type { DrawOver } from '../../../rule-set'
import { SIDES } from '../../../scoring'
import { seatToMove, type Run, type SeatState } from '../../../state'
import { LEAVE, choice } from './stock'
import { withTerms } from './terms'

/** The colour of each die that a hero rolls for a wager. */
const diceFor = ({ dice }: SeatState, wager: Wager): DieColour[] =>
  (wager.colour ? [wager.colour] : DIE_COLOURS).flatMap((colour) =>
    Array<DieColour>(dice[colour]).fill(colour),
  )

export function chanceOf(own: SeatState, wager: Wager): number {
  const hit = (SIDES + 1 - wager.face) / SIDES
  // By number of hits, after each die in turn.
  const chances = diceFor(own, wager).reduce(
    (before) =>
      [...before, 0].map((same, hits) => same * (1 - hit) + (before[hits - 1] ?? 0) * hit),
    [1],
  )
  return chances.slice(wager.need).reduce((sum, chance) => sum + chance, 0)
}

const faceWords = (face: number) => (face === SIDES ? `a ${face}` : `${face} or more`)

export function wagerWords(own: SeatState, wager: Wager): string {
  const { colour, face, need } = wager
  const kind = colour ? `${colour} ` : ''
  const dice = count(diceFor(own, wager).length, `${kind}die`, `${kind}dice`)
  return `Roll your ${dice}: at least ${need} must show ${faceWords(face)}.`
}

export const ROLLS: DrawOver<Run, 'rolls'> = {
  field: 'rolls',
  phase: 'to-roll',
  draw(run, seed) {
    const dice = seededDice(seed, 'wager', run.round, run.visit!.id)
    return diceFor(seatToMove(run), run.visit!.staked!).map(() => dice.roll(SIDES))
  },
  faultIn(run, rolls) {
    const { length } = diceFor(seatToMove(run), run.visit!.staked!)
    return rolls.length === length
      ? faultInRolls(rolls)
      : `The wager is on ${count(length, 'die', 'dice')}, not ${rolls.length}`
  },
  apply(run, rolls) {
    const own = seatToMove(run)
    const wager = run.visit!.staked!
    const dice = diceFor(own, wager).map((colour, at) => ({
      colour,
      value: rolls[at]!,
      hit: rolls[at]! >= wager.face,
    }))
    const hits = countWhere(dice, ({ hit }) => hit)
    const won = hits >= wager.need
    const text = `${count(hits, 'die', 'dice')} showed ${faceWords(wager.face)}, and you needed ${wager.need}.`
    const outcome = { dice, won, text }
    // A relic that there is no room for can be left behind.
    const full = withTerms(own, wager.win).relics.length > own.relicSlots
    const choices = won
      ? [choice('won', ...wager.win), ...(full ? [LEAVE] : [])]
      : [choice('lost', ...wager.lose)]
    return {
      state: {
        ...run,
        phase: 'reward',
        visit: { ...run.visit!, choices, taken: [], staked: null, outcome },
      },
      cues: [{ type: 'wagered', seat: run.seat, ...outcome }],
    }
  },
}

import { DIE_COLOURS, type Die, type DieColour, type DieRoll } from '#shared/hero-run/types'
import { layOut, type Board } from '../board'
import { byColour } from '../colours'
import { RoundRules } from '../effects/round-rules'
import { SIDES } from '../scoring'
import { boardAfter, mostRolled, type Turn } from '../turn'
import { searchRound, type Aim } from './search-round'

/** Each row is an imagined roll, dealt round the hero's dice. */
// prettier-ignore
const ROLLS = [[3, 4, 1, 6, 5, 2], [6, 2, 4, 3, 1, 5], [1, 5, 6, 2, 3, 4]]
const QUICKLY: Aim = { effort: 3, passes: 1, heat: [3, 0.3], worth: ({ damage }) => -damage }
/** How many dice of a colour are tried. A further one is taken to do as much as the last. */
const TRIED = 2
/** What a pip of a die that fits nowhere still does, by way of the bucket. */
const THROWN = 0.2

/** Bits to a digit, and so the most dice that are counted. Only a hand from a file has more. */
const DIGIT = 5
const MOST_KEPT = 2 ** DIGIT - 1

/** What a kept die is worth, with so many higher ones of its colour `ahead` of it. */
export type Keeping = (die: DieRoll, ahead: number) => number

/** The sum over some kept dice, each ranked within its colour. A search asks for it at every step. */
export function worthOfKept(keeping: Keeping): (kept: readonly DieRoll[]) => number {
  // A hand of one colour is named by how many it has of each value, a digit for each.
  const hands = new Int32Array(DIE_COLOURS.length)
  const known = DIE_COLOURS.map(() => new Map<number, number>())
  function worthOf(colour: DieColour, hand: number): number {
    let [worth, ahead] = [0, 0]
    for (let value = SIDES; value > 0; value--) {
      for (let left = (hand >> (DIGIT * (value - 1))) % 2 ** DIGIT; left > 0; left--)
        worth += keeping({ colour, value }, ahead++)
    }
    return worth
  }
  return (kept) => {
    for (const { colour, value } of kept.length > MOST_KEPT ? kept.slice(0, MOST_KEPT) : kept)
      hands[DIE_COLOURS.indexOf(colour)]! += 1 << (DIGIT * (value - 1))
    let worth = 0
    for (let at = 0; at < hands.length; at++) {
      const hand = hands[at]!
      if (hand === 0) continue
      hands[at] = 0
      let each = known[at]!.get(hand)
      if (each === undefined) known[at]!.set(hand, (each = worthOf(DIE_COLOURS[at]!, hand)))
      worth += each
    }
    return worth
  }
}

/**
 * The damage that a kept die is likely to stop in a boss's second attack. That attack is played on
 * a few imagined rolls, and the die is then put wherever the rules say that it would do most.
 */
export function keepingFor(turn: Turn): Keeping {
  const coming = turn.coming!
  const { conditions, dice, storage } = coming
  const rules = new RoundRules(conditions)
  const rolled = mostRolled(coming)
  const colours = DIE_COLOURS.flatMap((colour) => Array<typeof colour>(dice[colour]).fill(colour))
  const boards = ROLLS.map((values) => {
    const roll = colours.map((colour, at) => ({ colour, value: values[at % values.length]! }))
    const then = {
      ...turn,
      conditions,
      dealt: layOut(rules.rolled(roll), conditions.rectangles),
      power: undefined,
    }
    return boardAfter(then, searchRound(then, QUICKLY))
  })
  const stopped = byColour((colour) =>
    Array.from({ length: SIDES }, (_, pip) => {
      const each = boards.map((board) =>
        stoppedBy(rules, board, { colour, value: pip + 1, kept: true, id: -1 }),
      )
      return each[0]!.map(
        (_, ahead) => each.reduce((sum, gains) => sum + gains[ahead]!, 0) / each.length,
      )
    }),
  )
  return ({ colour, value }, ahead) => {
    const worth = stopped[colour][value - 1]![Math.min(ahead, TRIED - 1)]!
    // A die beyond the room for it is worth only its lead over the low roll that it pushes out.
    const fits = ahead < storage[colour] - rolled[colour]
    return fits ? worth : (worth * Math.max(0, value - SIDES / 2)) / value
  }
}

/** What one such die stops, and then another, each in an empty cell or in the place of a placed die. */
function stoppedBy(
  rules: RoundRules,
  { rectangles, placed, tray, throws }: Board,
  die: Die,
): number[] {
  let blocks = rules.blocks(rectangles, placed)
  let { damage } = rules.end(blocks, tray, throws)
  return Array.from({ length: TRIED }, () => {
    const [before, start] = [damage, blocks]
    for (const [on, { dice, size }] of start.entries()) {
      for (let cell = 0; cell <= dice.length && cell < size; cell++) {
        const others = dice.toSpliced(cell, 1)
        if (rules.bar(die, rectangles[on]!, on, others)) continue
        const tried = start.with(
          on,
          rules.block(rectangles[on]!, on, [...others, die], start[on - 1]),
        )
        const after = rules.end(tried, tray, throws).damage
        if (after < damage) [damage, blocks] = [after, tried]
      }
    }
    return Math.max(before - damage, Math.min(before, THROWN * die.value))
  })
}

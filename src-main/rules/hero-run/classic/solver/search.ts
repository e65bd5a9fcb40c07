import { SIDES } from '../../scoring'
import { slotOf, weigh, type Bound } from './bound'
import { BLACK, anyOf, ownOf, type Problem, type Way } from './stock'
import type { Goal } from './tally'

export interface SearchLimits {
  /** A play must match or better this in both numbers. */
  readonly goal: Goal
  /** Which number to go on raising once a play is found. */
  readonly raise: keyof Goal
  readonly bounds: readonly [Bound, Bound]
  /** How many positions may be visited. */
  readonly limit: number
}

export interface Finding {
  readonly play: readonly { on: number; way: Way }[] | null
  /** Nothing better exists. */
  readonly complete: boolean
  readonly visited: number
}

/** More than rounding can ever lose, and less than any real difference. */
const TOLERANCE = 1e-6
/** Above any count of pips, so that a tally packs into one number. */
const PACK = 1 << 14

/** Fills the rectangles in order, leaving any line that either bound shows cannot reach the goal. */
export function search({ stock: dealt, ways, targets }: Problem, limits: SearchLimits): Finding {
  const stock = dealt.slice()
  const [one, two] = limits.bounds
  const goal = { ...limits.goal }
  const drawnOn = ways.map((each) => each.flatMap(({ first, second }) => [first, second]))
  const seen = targets.map(() => new Map<number, number>())
  // The stocks that each rectangle, or one after it, can draw on.
  const live = targets.map((_, at) => {
    const colours = new Set(targets.slice(at).map(({ colour }) => colour))
    return [...new Set([...colours].flatMap((colour) => drawnOn[colour]!))]
  })
  const line: Way[] = []
  const lineOn: number[] = []
  let play: Finding['play'] = null
  let visited = 0
  let needOne = 0
  let needTwo = 0

  function aim() {
    goal.pips = Math.max(goal.pips, goal.blocked)
    needOne = weigh(one.weights, goal.blocked, goal.pips) - TOLERANCE
    needTwo = weigh(two.weights, goal.blocked, goal.pips) - TOLERANCE
  }

  /** A colour's dice cannot outnumber the dice of their value that the bucket has left. */
  const left = (each: number) => Math.min(stock[each]!, stock[each % SIDES]!)

  /** False if the same dice have been left at this rectangle before, with as much to show. */
  function isNew(at: number, blocked: number, pips: number) {
    const { colour } = targets[at]!
    let key = 0
    for (let value = 1; value <= SIDES; value++) {
      const any = anyOf(value)
      const own = ownOf(colour, value)
      const black = ownOf(BLACK, value)
      key = key * (dealt[any]! + 1) + stock[any]!
      key = key * (dealt[own]! + 1) + left(own)
      key = key * (dealt[black]! + 1) + left(black)
    }
    if (key > Number.MAX_SAFE_INTEGER) return true
    const tally = blocked * PACK + (limits.raise === 'pips' ? pips : 0)
    if (tally <= (seen[at]!.get(key) ?? -1)) return false
    seen[at]!.set(key, tally)
    return true
  }

  function begin(at: number, blocked: number, pips: number) {
    const target = targets[at]
    if (!target) {
      if (blocked < goal.blocked || pips < goal.pips) return
      play = line.map((way, index) => ({ on: lineOn[index]!, way }))
      goal[limits.raise] = { blocked, pips }[limits.raise] + 1
      return aim()
    }
    // What is banked and what is still in stock.
    let heldOne = weigh(one.weights, blocked, pips)
    let heldTwo = weigh(two.weights, blocked, pips)
    for (const each of live[at]!) {
      heldOne += one.prices[each]! * left(each)
      heldTwo += two.prices[each]! * left(each)
    }
    const slot = slotOf(target.size, 0, SIDES)
    if (heldOne + one.profits[at]![slot]! < needOne) return
    if (heldTwo + two.profits[at]![slot]! < needTwo) return
    if (isNew(at, blocked, pips)) fill(at, target.size, 0, 0, blocked, pips, heldOne, heldTwo)
  }

  // Plain numbers as arguments: this is the inner loop, and it allocates nothing.
  function fill(
    at: number,
    free: number,
    sum: number,
    firstWay: number,
    blocked: number,
    pips: number,
    heldOne: number,
    heldTwo: number,
  ) {
    visited++
    const { colour, target, on } = targets[at]!
    const profitsOne = one.profits[at]!
    const profitsTwo = two.profits[at]!
    const choices = ways[colour]!
    const worthMore = free > 0 && (sum < target || limits.raise === 'pips')

    for (let each = firstWay; worthMore && each < choices.length; each++) {
      const way = choices[each]!
      const { first, second, value } = way
      const here = slotOf(free, sum, value)
      if (heldOne + profitsOne[here]! < needOne || heldTwo + profitsTwo[here]! < needTwo) break
      if (stock[first] === 0 || stock[second]! <= (first === second ? 1 : 0)) continue
      // A die of the rectangle's own colour does the same job and leaves more behind.
      const own = ownOf(colour, value)
      const usesValue = first === anyOf(value) || second === anyOf(value)
      if (usesValue && second !== own && stock[own]! > 0) continue
      const slot = slotOf(free - 1, sum + value, value)
      const nextOne = heldOne - one.prices[first]! - one.prices[second]!
      const nextTwo = heldTwo - two.prices[first]! - two.prices[second]!
      if (nextOne + profitsOne[slot]! < needOne || nextTwo + profitsTwo[slot]! < needTwo) continue
      stock[first]!--
      stock[second]!--
      line.push(way)
      lineOn.push(on)
      fill(at, free - 1, sum + value, each, blocked, pips, nextOne, nextTwo)
      lineOn.pop()
      line.pop()
      stock[first]!++
      stock[second]!++
      if (visited > limits.limit) return
    }
    const slot = slotOf(0, sum)
    if (heldOne + profitsOne[slot]! < needOne || heldTwo + profitsTwo[slot]! < needTwo) return
    begin(at + 1, blocked + Math.min(sum, target), pips + sum)
  }

  aim()
  begin(0, 0, 0)
  return { play, complete: visited <= limits.limit, visited }
}

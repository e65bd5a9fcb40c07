import type { PowerUse } from '#shared/hero-run/effects'
import { DIE_COLOURS, type Die } from '#shared/hero-run/types'
import { alikeAmong, kindOf } from '../alike'
import type { Board } from '../board'
import type { ScoredBlock } from '../effects/hooks'
import type { RoundRules } from '../effects/round-rules'
import { powerUses } from '../power'
import { SIDES } from '../scoring'
import type { Turn } from '../turn'

/** The round after one use of the power, or none. A die keeps its place in `dice` when it is changed. */
export interface Variant {
  readonly use: PowerUse | null
  readonly board: Board
  readonly dice: readonly Die[]
  /** By die. */
  readonly kinds: readonly number[]
  /** By rectangle. Variants share those of the rectangles that they leave alone. */
  readonly scorers: readonly Scorer[]
}

const KIND_BITS = 6
const KIND_MASK = (1 << KIND_BITS) - 1

/** More than any hero has room for. In a larger hand, from a file, one die stands for those alike. */
const MOST_TO_TRY_EACH = 32

const DICE_BY_KIND: readonly Die[] = DIE_COLOURS.flatMap((colour) =>
  [false, true].flatMap((kept) =>
    Array.from({ length: SIDES }, (_, pip) => ({ kept, colour, value: pip + 1, id: -1 })),
  ),
)

/** A key is the kinds of a rectangle's dice, side by side in order, and 0 for none. */
export function withKind(key: number, kind: number): number {
  const last = key & KIND_MASK
  return last > kind
    ? (withKind(key >> KIND_BITS, kind) << KIND_BITS) | last
    : (key << KIND_BITS) | kind
}

/** Asks the rules what a rectangle comes to with a set of dice, once. Null if it does not take them. */
export type Scorer = (key: number) => ScoredBlock | null

function scorerOf(rules: RoundRules, { rectangles }: Board, on: number): Scorer {
  const known = new Map<number, ScoredBlock | null>()
  function score(key: number) {
    const dice: Die[] = []
    for (let left = key; left > 0; left >>= KIND_BITS) {
      const die = DICE_BY_KIND[(left & KIND_MASK) - 1]!
      if (rules.bar(die, rectangles[on]!, on, dice)) return null
      dice.push(die)
    }
    return rules.block(rectangles[on]!, on, dice)
  }
  // Most changes leave most rectangles as they were.
  let lastKey = 0
  let last = score(lastKey)
  return (key) => {
    if (key === lastKey) return last
    let block = known.get(key)
    if (block === undefined) known.set(key, (block = score(key)))
    lastKey = key
    return (last = block)
  }
}

/** The first is the round as it was dealt. */
export function variantsOf(rules: RoundRules, { dealt, power }: Turn): Variant[] {
  const scorers = new Map<string, Scorer>()
  const variants = new Map<string, Variant>()
  const unused = { use: null, board: dealt, used: [] as readonly Die[], made: [] as readonly Die[] }
  const alike = dealt.tray.length > MOST_TO_TRY_EACH ? alikeAmong(dealt.tray) : undefined
  for (const { use, board, used, made } of [unused, ...powerUses(rules, dealt, power, alike)]) {
    const becomes = new Map(used.map((die, at) => [die, made[at]]))
    const changed = dealt.tray.map((die) => becomes.get(die) ?? die)
    const dice = [...changed, ...made.slice(used.length)]
    const kinds = dice.map(kindOf)
    const names = board.rectangles.map(({ colour, target }, on) => `${on} ${colour} ${target}`)
    // Uses that change the same dice in the same way are one variant.
    const name = `${kinds.join()} ${names.join()}`
    if (variants.has(name)) continue
    names.forEach((each, on) => scorers.has(each) || scorers.set(each, scorerOf(rules, board, on)))
    variants.set(name, {
      use,
      board,
      dice,
      kinds,
      scorers: names.map((each) => scorers.get(each)!),
    })
  }
  return [...variants.values()]
}

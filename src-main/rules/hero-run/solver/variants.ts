import { DIE_COLOURS, type Die, type PlayStep, type Rectangle } from '#shared/hero-run/types'
import { must } from '#shared/result'
import { alikeAmong, kindOf } from '../alike'
import { moveDice, type Board } from '../board'
import type { ScoredBlock } from '../effects/hooks'
import type { RoundRules } from '../effects/round-rules'
import { powerUses } from '../power'
import { LARGEST_RECTANGLE, SIDES } from '../scoring'
import type { Turn } from '../turn'

/** The round after one move that changes it, or none. A die keeps its place in `dice` when it is changed. */
export interface Variant {
  readonly step: PlayStep | null
  readonly board: Board
  readonly dice: readonly Die[]
  /** By die. */
  readonly kinds: readonly number[]
  /** By rectangle. Variants share those of the rectangles that they leave alone. */
  readonly scorers: readonly Scorer[]
}

const KIND_BITS = 6
const KIND_MASK = (1 << KIND_BITS) - 1
const KEYS = 1 << (KIND_BITS * LARGEST_RECTANGLE)

/** More than any hero has room for. In a larger hand, from a file, one die stands for those alike. */
const MOST_TO_TRY_EACH = 32

/** A search shows the rules these, since objects of one shape are much quicker to read. */
export const DICE_BY_KIND: readonly Die[] = DIE_COLOURS.flatMap((colour) =>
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

/**
 * Asks the rules what a rectangle comes to with a set of dice, once. Null if it does not take them.
 * `before` is the rectangle to its left, which may spill into it.
 */
export type Scorer = (key: number, before?: ScoredBlock) => ScoredBlock | null

function scoreOf(
  rules: RoundRules,
  rectangle: Rectangle,
  on: number,
  key: number,
  before?: ScoredBlock,
) {
  const dice: Die[] = []
  for (let left = key; left > 0; left >>= KIND_BITS) {
    const die = DICE_BY_KIND[(left & KIND_MASK) - 1]!
    if (rules.bar(die, rectangle, on, dice)) return null
    dice.push(die)
  }
  return rules.block(rectangle, on, dice, before)
}

function scorerOf(rules: RoundRules, rectangle: Rectangle, on: number): Scorer {
  const known = new Map<number, ScoredBlock | null>()
  // Most changes leave most rectangles as they were.
  let lastName = -1
  let last: ScoredBlock | null = null
  return (key, before) => {
    const name = key + rules.spillFrom(before) * KEYS
    if (name === lastName) return last
    let block = known.get(name)
    if (block === undefined) known.set(name, (block = scoreOf(rules, rectangle, on, key, before)))
    lastName = name
    return (last = block)
  }
}

/** A move that changes the round before any die is placed: `used` leave the tray, and `made` join it. */
export interface Opening {
  readonly step: PlayStep | null
  readonly board: Board
  readonly used: readonly Die[]
  readonly made: readonly Die[]
}

export function powerOpenings(rules: RoundRules, board: Board, power: Turn['power']): Opening[] {
  const alike = board.tray.length > MOST_TO_TRY_EACH ? alikeAmong(board.tray) : undefined
  return powerUses(rules, board, power, alike).map(({ use, ...rest }) => ({
    step: { power: use },
    ...rest,
  }))
}

/** Every different throw, for as long as one gives two dice back. */
export function throwOpenings(rules: RoundRules, board: Board): Opening[] {
  if (rules.bucketShutBy || board.throws >= rules.twinThrows) return []
  const groups = alikeAmong(board.tray)
  return groups.flatMap(([first, twin], at) =>
    [twin, ...groups.slice(0, at).map(([other]) => other)].flatMap((second) => {
      if (!second) return []
      const step = { bucket: [first!.id, second.id] } as const
      const after = must(moveDice(rules, board, step)).board
      return { step, board: after, used: [first!, second], made: after.tray.slice(-2) }
    }),
  )
}

/** The first is the round as it stands. */
export function variantsOf(
  rules: RoundRules,
  start: Board,
  openings: readonly Opening[],
): Variant[] {
  const scorers = new Map<string, Scorer>()
  const variants = new Map<string, Variant>()
  for (const { step, board, used, made } of [
    { step: null, board: start, used: [], made: [] },
    ...openings,
  ] as Opening[]) {
    const changed = start.tray.map((die) => made[used.indexOf(die)] ?? die)
    const dice = [...changed, ...made.slice(used.length)]
    const kinds = dice.map(kindOf)
    const names = board.rectangles.map(({ colour, target }, on) => `${on} ${colour} ${target}`)
    // Uses that change the same dice in the same way are one variant.
    const name = `${kinds.join()} ${names.join()}`
    if (variants.has(name)) continue
    names.forEach(
      (each, on) =>
        scorers.has(each) || scorers.set(each, scorerOf(rules, board.rectangles[on]!, on)),
    )
    variants.set(name, {
      step,
      board,
      dice,
      kinds,
      scorers: names.map((each) => scorers.get(each)!),
    })
  }
  return [...variants.values()]
}

import type { Die } from '#shared/hero-run/types'
import { kindOf } from '../alike'
import type { Ending, ScoredBlock } from '../effects/hooks'
import type { RoundRules } from '../effects/round-rules'
import { SIDES } from '../scoring'
import type { Fill, Plan } from './plan'
import { DICE_BY_KIND, withKind, type Scorer, type Variant } from './variants'

export const NONE = -1

/** Dice on cells, changed in place by a search. A cell has two slots, and two dice mean a throw. */
export class Layout {
  /** By cell, its rectangle. */
  readonly owners: readonly number[]
  /** The dice by slot, and then the slot of each die, so that one copy saves it all. */
  readonly state: Int16Array
  private readonly slots: number
  /** The kind of die that the bucket gives for two values. */
  private readonly thrown = new Uint8Array((SIDES + 1) ** 2)
  private readonly blocks: ScoredBlock[] = []

  constructor(
    private readonly rules: RoundRules,
    readonly diceCount: number,
  ) {
    this.owners = rules.conditions.rectangles.flatMap(({ size }, on) =>
      Array<number>(size).fill(on),
    )
    this.slots = 2 * this.owners.length
    this.state = new Int16Array(this.slots + diceCount).fill(NONE)
    for (let a = 1; a <= SIDES; a++) {
      for (let b = 1; b <= SIDES; b++) {
        this.thrown[a * (SIDES + 1) + b] = kindOf({
          colour: 'black',
          value: rules.bucket(a, b),
          kept: false,
        })
      }
    }
  }

  slotOf(die: number): number {
    return this.state[this.slots + die]!
  }

  /** Puts a die, or none, in a slot. The die that was there goes where this one came from. */
  put(die: number, slot: number): void {
    const { state, slots } = this
    const from = die === NONE ? NONE : this.slotOf(die)
    const displaced = state[slot]!
    if (from !== NONE) state[from] = displaced
    if (displaced !== NONE) state[slots + displaced] = from
    state[slot] = die
    if (die !== NONE) state[slots + die] = slot
  }

  /** What the round comes to. First, whatever the rules do not allow goes back to the tray. */
  settle(variant: Variant): Ending {
    const { dice, kinds, board, scorers } = variant
    const { blocks } = this
    for (let die = dice.length; die < this.diceCount; die++) {
      if (this.slotOf(die) !== NONE) this.put(NONE, this.slotOf(die))
    }
    for (let on = 0, slot = 0; on < scorers.length; on++) {
      const end = slot + 2 * board.rectangles[on]!.size
      const scorer = scorers[on]!
      const before = on > 0 ? blocks[on - 1] : undefined
      blocks[on] =
        scorer(this.keyOf(variant, slot, end), before) ??
        scorer(this.keyOf(variant, slot, end, scorer), before)!
      slot = end
    }
    const tray: Die[] = []
    for (let die = 0; die < dice.length; die++)
      if (this.slotOf(die) === NONE) tray.push(DICE_BY_KIND[kinds[die]! - 1]!)
    let { throws } = board
    for (let slot = 0; slot < this.slots; slot += 2) {
      if (this.state[slot] !== NONE && this.state[slot + 1] !== NONE) throws++
    }
    return this.rules.end(blocks, tray, throws)
  }

  /** The key of some cells' dice, once any that the rules refuse have been sent back. */
  private keyOf({ dice, kinds }: Variant, slot: number, end: number, check?: Scorer): number {
    let key = 0
    for (; slot < end; slot += 2) {
      const a = this.state[slot]!
      const b = this.state[slot + 1]!
      if (a === NONE && b === NONE) continue
      const pair = a !== NONE && b !== NONE
      const kind = pair
        ? this.thrown[dice[a]!.value * (SIDES + 1) + dice[b]!.value]!
        : kinds[Math.max(a, b)]!
      const fuller = withKind(key, kind)
      if ((pair && this.rules.bucketShutBy) || (check && !check(fuller))) {
        this.put(NONE, slot)
        this.put(NONE, slot + 1)
      } else key = fuller
    }
    return key
  }

  /** With dice by id. */
  plan({ dice }: Variant): Plan {
    return this.owners.flatMap((on, cell): Fill[] => {
      const [a, b] = [...this.state.subarray(2 * cell, 2 * cell + 2)].flatMap(
        (die) => dice[die]?.id ?? [],
      )
      return a === undefined ? [] : [{ on, dice: b === undefined ? [a] : [a, b] }]
    })
  }
}

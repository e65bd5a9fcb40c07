import type { PowerUse } from '#shared/hero-run/effects'
import { DIE_COLOURS, type Die, type Face, type PlayStep } from '#shared/hero-run/types'
import type { Board } from '../board'
import type { Ending, ScoredBlock } from '../effects/hooks'
import type { RoundRules } from '../effects/round-rules'
import { powerUses } from '../power'
import { SIDES } from '../scoring'
import { rulesOf, type Turn } from '../turn'
import { NONE, anneal, ownersOf, type Slots } from './anneal'
import { stepsOf, type Fill } from './plan'

export interface Aim {
  readonly steps: number
  readonly heat: number
  worth(ending: Ending, kept: readonly Face[]): number
}

/** The round after one use of the power, or none. A die keeps its place in `dice` when it is changed. */
interface Variant {
  readonly use: PowerUse | null
  readonly board: Board
  readonly dice: readonly Die[]
  readonly kinds: readonly number[]
  readonly scorers: readonly Scorer[]
}

/** Remembers what a rectangle comes to with each set of dice, or null if it does not take them. */
type Scorer = Map<number, ScoredBlock | null>

/** Dice of one kind are alike to every rule. Kinds count from 1. */
const kindOf = ({ colour, value, kept }: Die) =>
  (DIE_COLOURS.indexOf(colour) * 2 + Number(kept)) * SIDES + value
const KIND_BITS = 6

/** The best play that annealing finds under any scoring, traits, relics and power. */
export function searchRound(turn: Turn, aim: Aim): PlayStep[] {
  const rules = rulesOf(turn)
  const variants = variantsOf(rules, turn)
  const owners = ownersOf(turn.dealt.rectangles)
  const dice = Math.max(...variants.map((variant) => variant.dice.length))
  const { steps, heat } = aim
  const found = anneal({ owners, dice, variants: variants.length, steps, heat }, [], {
    worth: judgeOf(rules, variants, aim),
  })

  const variant = variants[found.variant]!
  const plan = found.plan.map(({ on, dice }) => ({
    on,
    dice: dice.map((die) => variant.dice[die]!.id) as readonly number[] as Fill['dice'],
  }))
  const placing = stepsOf(plan, variant.board.nextId)
  return variant.use ? [{ power: variant.use }, ...placing] : placing
}

function variantsOf(rules: RoundRules, { dealt, power }: Turn): Variant[] {
  const scorers = new Map<string, Scorer>()
  const variants = new Map<string, Variant>()
  const unused = { use: null, board: dealt, used: [] as readonly Die[], made: [] as readonly Die[] }
  for (const { use, board, used, made } of [unused, ...powerUses(rules, dealt, power)]) {
    const dice = [
      ...dealt.tray.map((die) => made[used.indexOf(die)] ?? die),
      ...made.slice(used.length),
    ]
    const kinds = dice.map(kindOf)
    const names = board.rectangles.map(({ colour, target }, on) => `${on} ${colour} ${target}`)
    // Uses that change the same dice in the same way are one variant.
    const name = `${kinds.join()} ${names.join()}`
    if (variants.has(name)) continue
    for (const each of names) if (!scorers.has(each)) scorers.set(each, new Map())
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

function judgeOf(rules: RoundRules, variants: readonly Variant[], aim: Aim) {
  const byKind: Die[] = []
  const thrown: number[] = []
  for (const die of variants.flatMap(({ dice }) => dice)) byKind[kindOf(die)] = die
  for (let a = 1; a <= SIDES; a++) {
    for (let b = 1; b <= SIDES; b++) {
      const made = { colour: 'black', value: rules.bucket(a, b), kept: false, id: NONE } as const
      byKind[kindOf(made)] = made
      thrown[a * (SIDES + 1) + b] = kindOf(made)
    }
  }

  /** A key is the kinds of a rectangle's dice, side by side. */
  function score({ board, scorers }: Variant, on: number, key: number): ScoredBlock | null {
    const rectangle = board.rectangles[on]!
    const dice: Die[] = []
    let taken = true
    for (let left = key; left > 0 && taken; left >>= KIND_BITS) {
      const die = byKind[left % (1 << KIND_BITS)]!
      taken = !rules.bar(die, rectangle, on, dice)
      dice.push(die)
    }
    const block = taken ? rules.block(rectangle, on, dice) : null
    scorers[on]!.set(key, block)
    return block
  }

  const blocks: ScoredBlock[] = []
  return (slots: Slots, index: number): number => {
    const variant = variants[index]!
    const { dice, kinds, board } = variant
    let slot = 0
    let throws = 0
    for (let on = 0; on < board.rectangles.length; on++) {
      let key = 0
      for (let cell = board.rectangles[on]!.size; cell > 0; cell--) {
        const a = slots[slot++]!
        const b = slots[slot++]!
        const last = Math.max(a, b)
        if (last === NONE) continue
        // A die that only another variant has.
        if (last >= dice.length) return -Infinity
        const pair = a !== NONE && b !== NONE
        if (pair) throws++
        const kind = pair ? thrown[dice[a]!.value * (SIDES + 1) + dice[b]!.value]! : kinds[last]!
        key = (key << KIND_BITS) | kind
      }
      const known = variant.scorers[on]!.get(key)
      const block = known === undefined ? score(variant, on, key) : known
      if (!block) return -Infinity
      blocks[on] = block
    }
    if (throws > 0 && rules.bucketShutBy) return -Infinity

    const tray: Die[] = []
    for (; slot < slots.length; slot++) {
      const die = slots[slot]!
      if (die !== NONE && die < dice.length) tray.push(dice[die]!)
    }
    const ending = rules.end(blocks, tray, throws)
    return aim.worth(ending, rules.kept(ending))
  }
}

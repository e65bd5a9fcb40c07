import type { TraitId } from '#shared/hero-run/content'
import type { Mark } from '#shared/hero-run/effects'
import type { Die, DieRoll, Rectangle } from '#shared/hero-run/types'
import { bucketValue, fits, sumOf } from '../scoring'
import type { OwnedRelic } from './cards'
import type { Ending, Hooks, ScoredBlock } from './hooks'
import {
  addBonus,
  note,
  noteDice,
  sourcesOf,
  type Conditions,
  type Notes,
  type Source,
} from './sources'

/** The one place where a round is scored: by the rules, for the preview and for the computer. */
export class RoundRules {
  /** The name of the trait that shuts the bucket. */
  readonly bucketShutBy: string | undefined
  /** How many times the power can be used, and how many of the first throws give two dice. */
  readonly powerUses: number
  readonly twinThrows: number
  private readonly sources: readonly Source[]
  /** By rectangle, those that act on it. */
  private readonly acting: readonly (readonly Source[])[]
  // A search asks for these many thousands of times.
  private readonly onRound: readonly Source[]
  private readonly onKeep: readonly Source[]
  private readonly onSpill: readonly Source[]

  constructor(readonly conditions: Conditions) {
    this.sources = sourcesOf(conditions)
    this.acting = conditions.rectangles.map((_, on) =>
      this.sources.filter(({ labels }) => labels?.[on] !== false),
    )
    const having = (hook: keyof Hooks) => this.sources.filter(({ hooks }) => hooks[hook])
    this.onRound = having('round')
    this.onKeep = having('keep')
    this.bucketShutBy = having('shutsBucket')[0]?.name
    this.onSpill = having('spill')
    this.powerUses = having('powerUses')[0]?.hooks.powerUses ?? 1
    this.twinThrows = having('twinThrows')[0]?.hooks.twinThrows ?? 0
  }

  /** The rectangles of an attack as this hero meets them. */
  shaped(): readonly Rectangle[] {
    return this.sources.reduce(
      (before, { hooks }) => hooks.shape?.(before) ?? before,
      this.conditions.rectangles,
    )
  }

  marks(on: number): Mark[] {
    return this.sources.flatMap(({ id, labels }) =>
      labels?.[on] ? { id: id as TraitId, label: labels[on] } : [],
    )
  }

  rolled(dice: readonly DieRoll[], notes?: Notes): readonly DieRoll[] {
    return this.sources.reduce(
      (before, source) => noteDice(notes, source, before, source.hooks.rolled?.(before)),
      dice,
    )
  }

  /** What keeps a die off a rectangle, room aside: its colour, a trait, or nothing. */
  bar(
    die: DieRoll,
    rectangle: Rectangle,
    on: number,
    there: readonly DieRoll[],
  ): Source | 'colour' | null {
    const acting = this.acting[on]!
    let bar: Source | 'colour' | null = fits(die, rectangle) ? null : 'colour'
    for (const source of acting) {
      if (source.hooks.suits)
        bar = source.hooks.suits(die, rectangle, !bar) ? null : (bar ?? source)
    }
    // Backwards, so that a trait has the last word.
    for (let index = acting.length - 1; index >= 0; index--) {
      const source = acting[index]!
      if (!source.hooks.takes) continue
      const place = { rectangle, there, label: source.labels?.[on] ?? false }
      bar = source.hooks.takes(die, place, !bar) ? null : (bar ?? source)
    }
    return bar
  }

  bucket(a: number, b: number): number {
    return this.sources.reduce(
      (value, { hooks }) => hooks.bucket?.(a, b, value) ?? value,
      bucketValue(a, b),
    )
  }

  /** What a die counts for on a rectangle that no trait singles out. */
  pips(die: Omit<Die, 'id'>): number {
    return this.sources.reduce(
      (value, { hooks, labels }) => (labels ? value : (hooks.pips?.(die, value) ?? value)),
      die.value,
    )
  }

  /** The pips that a rectangle passes on to the next. */
  spillFrom(block: ScoredBlock | undefined): number {
    let pips = 0
    if (block) for (const { hooks } of this.onSpill) pips += hooks.spill!(block)
    return pips
  }

  /** Every rectangle with its dice. They are scored in turn, since one may spill into the next. */
  blocks(
    rectangles: readonly Rectangle[],
    placed: readonly (readonly Die[])[],
    notes?: readonly Notes[],
  ): ScoredBlock[] {
    let before: ScoredBlock | undefined
    return rectangles.map(
      (rectangle, on) => (before = this.block(rectangle, on, placed[on]!, before, notes?.[on])),
    )
  }

  /** `before` is the rectangle to its left. */
  block(
    { colour, size, target }: Rectangle,
    on: number,
    dice: readonly Die[],
    before?: ScoredBlock,
    notes?: Notes,
  ): ScoredBlock {
    const acting = this.acting[on]!
    const values = dice.map(({ value }) => value)
    const block = {
      colour,
      size,
      target,
      dice,
      sum: sumOf(values, Number),
      score: 0,
      damage: 0,
      heal: 0,
    }
    for (const source of acting) {
      if (!source.hooks.pips) continue
      for (let at = 0; at < dice.length; at++)
        values[at] = source.hooks.pips(dice[at]!, values[at]!)
      recount(block, sumOf(values, Number), source, notes)
    }
    for (const source of acting) {
      const { sum, spill } = source.hooks
      if (sum) recount(block, sum(block), source, notes)
      if (spill && before) recount(block, block.sum + spill(before), source, notes)
    }
    block.score = this.conditions.scoring.score(block.sum, target)
    block.damage = this.conditions.scoring.damage(block.sum, target)
    for (const source of acting) addBonus(block, source.hooks.block?.(block), source, notes)
    return block
  }

  /** What ending the round comes to. */
  end(
    blocks: readonly ScoredBlock[],
    tray: readonly DieRoll[],
    throws: number,
    notes?: Notes,
  ): Ending {
    const ending = { blocks, tray, throws, score: 0, damage: 0, heal: 0 }
    for (const { score, damage, heal } of blocks) {
      ending.score += score
      ending.damage += damage
      ending.heal += heal
    }
    for (const source of this.onRound) addBonus(ending, source.hooks.round!(ending), source, notes)
    const left = this.conditions.health - ending.damage
    ending.heal = left > 0 ? Math.min(ending.heal, this.conditions.maxHealth - left) : 0
    return ending
  }

  kept(ending: Ending, notes?: Notes): readonly DieRoll[] {
    let dice = ending.tray
    for (const source of this.onKeep)
      dice = noteDice(notes, source, dice, source.hooks.keep!(dice, ending))
    return dice
  }

  relicsAfter(ending: Ending): OwnedRelic[] {
    return this.conditions.relics.map((relic) => {
      const grown = this.sources.find(({ id }) => id === relic.id)!.hooks.grow?.(ending)
      return grown === undefined ? relic : { ...relic, grown }
    })
  }
}

function recount(block: { sum: number }, sum: number, source: Source, notes: Notes): void {
  if (notes && sum !== block.sum) note(notes, source, { pips: sum - block.sum })
  block.sum = sum
}

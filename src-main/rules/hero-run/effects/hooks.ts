import type { FamilyId } from '#shared/hero-run/content'
import type { Die, DieColour, DieRoll, Rectangle, ScoreAndDamage } from '#shared/hero-run/types'
import { lowestFirst } from '../colours'

/** A rectangle with its dice. The order of the dice must make no difference to any hook. */
export interface Block extends Rectangle {
  readonly dice: readonly Die[]
  readonly sum: number
}

export interface Gains extends ScoreAndDamage {
  readonly heal: number
}

export type ScoredBlock = Block & Gains

/** A round as it is ended. Its gains are those of its rectangles and of the hooks that have acted. */
export interface Ending extends Gains {
  readonly blocks: readonly ScoredBlock[]
  readonly tray: readonly DieRoll[]
  readonly throws: number
}

/** What a hook adds. Nothing, or false, where it does not act. */
export type Bonus = Partial<Gains> | false | undefined

/** The points at which a trait or relic can act, in the order in which a round reaches them. */
export interface Hooks {
  /** A label for each rectangle that it singles out. Its hooks on rectangles then spare the others. */
  marks?(rectangles: readonly Rectangle[]): readonly (string | false)[]
  /** Changes the rectangles as they are dealt. */
  shape?(rectangles: readonly Rectangle[]): readonly Rectangle[]
  /** Changes the dice just rolled, before they join those that were kept. */
  rolled?(dice: readonly DieRoll[]): readonly DieRoll[]
  /** Whether a die's colour suits a rectangle's. */
  suits?(die: DieRoll, rectangle: Rectangle, usual: boolean): boolean
  /** Whether a rectangle takes a die beside those `there`. It has the last word, after `suits`. */
  takes?(die: DieRoll & { readonly kept?: boolean }, place: Spot, usual: boolean): boolean
  /** How many times the power can be used. */
  readonly powerUses?: number
  readonly shutsBucket?: true
  /** How many of a round's first throws give two dice. */
  readonly twinThrows?: number
  bucket?(a: number, b: number, usual: number): number
  /** What a placed die counts for. */
  pips?(die: Omit<Die, 'id'>, usual: number): number
  /** The pips that a rectangle passes on to the next. */
  spill?(block: Block): number
  /** What a rectangle's dice count for together. */
  sum?(block: Block): number
  block?(block: ScoredBlock): Bonus
  round?(ending: Ending): Bonus
  /** Changes the dice carried into the next round. */
  keep?(dice: readonly DieRoll[], ending: Ending): readonly DieRoll[]
  /** What a relic that grows has come to after the round. */
  grow?(ending: Ending): number
}

export interface Spot {
  readonly rectangle: Rectangle
  readonly there: readonly DieRoll[]
  readonly label: string | false
}

/** The hero as the round began, and how far the relic in question has grown. */
export interface Bearer {
  readonly health: number
  readonly maxHealth: number
  readonly score: number
  readonly grown: number
}

export interface Entry {
  readonly name: string
  /** Today's. A run is played with those in its record, so a rebalancing may not add or drop one. */
  readonly numbers: readonly number[]
  /** Those of its upgraded form, in an edition that has one. */
  readonly better?: readonly number[]
  /** Which of them, if any, is what a die is made to show. */
  readonly face?: number
  text(...numbers: number[]): string
}

export interface EffectEntry extends Entry {
  /**
   * What it is worth in a round, in points of health, for the computer's choice of paths and prizes.
   * `npm run measure -- adventure-worth` estimates it.
   */
  readonly worth: number
  hooks(bearer: Bearer, ...numbers: number[]): Hooks
}

export interface RelicEntry extends EffectEntry {
  readonly family: FamilyId
  /** It bends a rule, and comes only from a boss or an encounter. */
  readonly rare?: true
  /** What its `worth` hangs on: the dice of a colour, or being safe enough to care about score. */
  readonly needs?: DieColour | 'safety'
  grown?(grown: number, ...numbers: number[]): string
}

export const isBlocked = ({ sum, target }: Block): boolean => sum >= target
export const isExact = ({ sum, target }: Block): boolean => sum === target
export const isOver = ({ sum, target }: Block): boolean => sum > target
export const overBy = ({ sum, target }: Block): number => Math.max(0, sum - target)

export const countWhere = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  items.reduce((count, item) => count + Number(test(item)), 0)

export function placedIn(blocks: readonly Block[]): Die[] {
  const placed: Die[] = []
  for (const { dice } of blocks) for (const die of dice) placed.push(die)
  return placed
}

/** How many different numbers the placed dice show. */
export function numbersShown(blocks: readonly Block[]): number {
  let [seen, count] = [0, 0]
  for (const { dice } of blocks) {
    for (const { value } of dice) {
      if (!(seen & (1 << value))) count++
      seen |= 1 << value
    }
  }
  return count
}

/** How many of a rectangle's dice show the same number as another. */
export const matching = ({ dice }: Block): number =>
  countWhere(dice, ({ value }) => countWhere(dice, (other) => other.value === value) > 1)

/** Two or more dice whose numbers follow one another. */
export function isRun(block: Block): boolean {
  const values = block.dice.map(({ value }) => value)
  const span = Math.max(...values) - Math.min(...values) + 1
  return values.length > 1 && span === values.length && matching(block) === 0
}

/** The dice with so many black ones added. */
export const withBlack = (
  dice: readonly DieRoll[],
  count: number,
  value: number,
): readonly DieRoll[] =>
  count > 0 ? [...dice, ...Array<DieRoll>(count).fill({ colour: 'black', value })] : dice

/** The dice without so many of their highest. Among equals, black goes first. */
export const withoutHighest = (dice: readonly DieRoll[], count: number): readonly DieRoll[] =>
  count > 0 ? dice.toSorted(lowestFirst).slice(0, -count) : dice

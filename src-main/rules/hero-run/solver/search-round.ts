import type { DieRoll, PlayStep } from '#shared/hero-run/types'
import type { Board } from '../board'
import type { Ending } from '../effects/hooks'
import type { RoundRules } from '../effects/round-rules'
import { rulesOf, type Turn } from '../turn'
import { anneal, type Noise } from './anneal'
import { Layout, NONE } from './layout'
import { stepsOf } from './plan'
import { powerOpenings, throwOpenings, variantsOf, type Opening, type Variant } from './variants'

export interface Aim {
  /** How many changes to try for each pairing of a die with a cell. */
  readonly effort: number
  /** How many times to cool. */
  readonly passes: number
  /** How much worse a change may be and still be taken, as a pass starts and as it ends. */
  readonly heat: readonly [number, number]
  worth(ending: Ending, kept: readonly DieRoll[]): number
}

/** Bounds the time on a hand from a file, which may be far larger than any that is dealt. */
const MOST_PAIRINGS = 250

/** The best play that simulated annealing finds under any scoring, traits, relics and power. */
export function searchRound(turn: Turn, aim: Aim): PlayStep[] {
  const rules = rulesOf(turn)
  const steps: PlayStep[] = []
  let board = turn.dealt
  // A search tries one opening move beside the placing. Where relics allow more, each of the
  // others is settled first, by a shorter search of its own. Those share the time of one pass.
  const others = rules.twinThrows + rules.powerUses - 1
  const settle = (openings: readonly Opening[]) => {
    const { variant } = search(rules, board, openings, {
      ...aim,
      effort: aim.effort / Math.max(2, others),
      passes: 1,
    })
    if (variant.step) steps.push(variant.step)
    board = variant.board
    return variant.step
  }
  while (board.throws < rules.twinThrows && settle(throwOpenings(rules, board)));
  while (board.powersUsed + 1 < rules.powerUses && settle(powerOpenings(rules, board, turn.power)));

  const { variant, plan } = search(rules, board, powerOpenings(rules, board, turn.power), aim)
  const placing = stepsOf(plan, variant.board.nextId, rules.twinThrows - board.throws)
  return [...steps, ...(variant.step ? [variant.step] : []), ...placing]
}

function search(rules: RoundRules, board: Board, openings: readonly Opening[], aim: Aim) {
  const variants = variantsOf(rules, board, openings)
  const layout = new Layout(rules, Math.max(...variants.map(({ dice }) => dice.length)))
  const steps = aim.effort * Math.min(MOST_PAIRINGS, layout.diceCount * layout.owners.length)
  const [hot, cold] = aim.heat
  const cooling = (cold / hot) ** (1 / steps)

  const taken = layout.state.slice()
  let variant = variants[0]!
  let tried = variant
  const best = anneal(
    {
      worth() {
        const ending = layout.settle(tried)
        return aim.worth(ending, rules.kept(ending))
      },
      change(below) {
        tried = below(5) === 0 ? variants[below(variants.length)]! : variant
        if (tried === variant || below(2) === 0) change(layout, tried, below)
      },
      keep() {
        variant = tried
        copy(layout.state, taken)
      },
      undo: () => copy(taken, layout.state),
      save: () => ({ variant, state: taken.slice() }),
    },
    { steps, passes: aim.passes, leeway: (step, luck) => hot * cooling ** step * luck * luck },
  )

  layout.state.set(best.state)
  return { variant: best.variant, plan: layout.plan(best.variant) }
}

/** Quicker than `set` for so few numbers. */
function copy(from: Int16Array, to: Int16Array): void {
  for (let at = 0; at < from.length; at++) to[at] = from[at]!
}

/** Gives a cell nothing, a die that it takes, a new pair, or one new die for its pair. */
function change(layout: Layout, { dice, kinds, scorers }: Variant, below: Noise) {
  const cell = below(layout.owners.length)
  const slot = 2 * cell + below(2)
  const choice = below(10)
  let die = below(dice.length)
  if (choice < 5) {
    const scorer = scorers[layout.owners[cell]!]!
    for (let tries = 0; tries < 6 && !scorer(kinds[die]!); tries++) die = below(dice.length)
    const from = layout.slotOf(die)
    // Both slots move, so that a pair that is displaced can stay a pair.
    const partner = layout.state[slot ^ 1]!
    layout.put(die, slot)
    if (partner === NONE || partner === die) return layout.put(NONE, slot ^ 1)
    if (from !== NONE && layout.state[from ^ 1] === NONE) layout.put(partner, from ^ 1)
    else layout.put(NONE, slot ^ 1)
  } else if (choice < 9) {
    layout.put(die, slot)
    if (choice < 7 || layout.state[slot ^ 1] === NONE) layout.put(below(dice.length), slot ^ 1)
  } else {
    layout.put(NONE, slot)
    layout.put(NONE, slot ^ 1)
  }
}

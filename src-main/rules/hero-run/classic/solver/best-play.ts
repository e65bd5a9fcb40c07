import type { Advice, Position } from '#shared/hero-run/coach'
import { improve } from './improve'
import { boundAt, pricingFor, type Pricing } from './bound'
import { greedyPlan } from '../../solver/greedy'
import { stepsOf, type Plan } from '../../solver/plan'
import { search } from './search'
import { shortlist } from './shortlist'
import { planOf, problemOf, type Problem } from './stock'
import { tallyOf, type Goal } from './tally'

/** With this many dice or fewer, the search runs to its end however long that is. */
const ALWAYS_EXACT = 12
const POSITIONS = 24_000
/** Beyond this many rectangles even setting up a proof is slow. */
const MOST_TO_PROVE = 40
const SWAPS = 12_000

/** A search that drags on in one order of colours often ends at once in another. */
const ORDERS = [
  [0, 1, 2, 3],
  [3, 2, 1, 0],
  [1, 3, 0, 2],
  [2, 0, 3, 1],
]

interface Found {
  readonly plan: Plan
  readonly exact: boolean
}

/** The play that takes the least damage and then scores the most. */
export function bestPlay(position: Position): Advice {
  const { dice, rectangles } = position
  const { plan, exact } = dice.length <= ALWAYS_EXACT ? exactPlan(position) : likelyPlan(position)
  const { blocked, score } = tallyOf(position, plan)
  const damage = rectangles.reduce((total, { target }) => total + target, 0) - blocked
  return { exact, damage, score, steps: stepsOf(plan, dice.length) }
}

function exactPlan({ dice, rectangles }: Position): Found {
  const places = shortlist({ dice, rectangles })
  const fewer = { dice, rectangles: places.map((on) => rectangles[on]!) }
  const { plan, exact } = prove(fewer, goodPlan(fewer), Infinity)
  return { exact, plan: plan.map((fill) => ({ ...fill, on: places[fill.on]! })) }
}

function likelyPlan(position: Position): Found {
  const guess = goodPlan(position)
  return position.rectangles.length <= MOST_TO_PROVE
    ? prove(position, guess, POSITIONS)
    : { plan: guess, exact: false }
}

/** Shows that no plan beats the guess, or finds the one that does. */
function prove(position: Position, guess: Plan, positionsLeft: number): Found {
  const problem = problemOf(position)
  let plan = guess

  function goalAbove(raise: keyof Goal): Goal {
    const { blocked, pips } = tallyOf(position, plan)
    return raise === 'blocked' ? { blocked: blocked + 1, pips: 0 } : { blocked, pips: pips + 1 }
  }

  /** Raises one number as far as it can, and says whether that is proved to be all the way. */
  function settle(raise: keyof Goal, one: Pricing, two: Pricing, share: number): boolean {
    const limit = (positionsLeft * share) / ORDERS.length
    return ORDERS.some((order) => {
      const ordered = inOrder(problem, order)
      const bounds = [boundAt(ordered, one), boundAt(ordered, two)] as const
      const found = search(ordered, { goal: goalAbove(raise), raise, bounds, limit })
      if (found.play) plan = planOf(position, found.play)
      positionsLeft -= found.visited
      return found.complete
    })
  }

  const blocking = pricingFor(problem, { blocked: 1, pips: 0 }, goalAbove('blocked'))
  const leastDamage = settle('blocked', blocking, blocking, 0.7)
  const scoring = pricingFor(problem, { blocked: 1, pips: 1 }, goalAbove('pips'))
  const mostScore = settle('pips', blocking, scoring, 1)

  return { plan, exact: leastDamage && mostScore }
}

/** The better the play to beat, the more the bounds can rule out. */
function goodPlan(position: Position): Plan {
  const start = greedyPlan(position, { bucket: true, keep: () => 0 })
  const steps = Math.min(SWAPS, 40 * position.dice.length ** 2)
  return improve(position, start, {
    steps,
    heat: 8,
    worth: ({ blocked, pips }) => 8 * blocked + pips,
  })
}

const inOrder = (problem: Problem, order: readonly number[]): Problem => ({
  ...problem,
  targets: order.flatMap((colour) => problem.targets.filter((each) => each.colour === colour)),
})

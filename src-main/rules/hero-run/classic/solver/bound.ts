import { LARGEST_RECTANGLE, SIDES } from '../../scoring'
import { STOCKS, type Problem, type Target, type Way } from './stock'
import type { Goal } from './tally'

// Put a price on each stock, and let every rectangle buy whatever suits it best, as if there were
// no end of dice. The rectangles' profits plus the price of all the stock is at least what any real
// play is worth. That holds for any prices, so poor ones cost time and never the truth.

const SUMS = LARGEST_RECTANGLE * SIDES + 1
const ADJUSTMENTS = 250

export interface Pricing {
  /** What a point blocked and a pip placed are worth. */
  readonly weights: Goal
  readonly prices: Float64Array
}

export interface Bound extends Pricing {
  /** By rectangle, then `slotOf`: the most profit still to come from it and all after it. */
  readonly profits: readonly Float64Array[]
}

/** Cells are filled from high to low, so `top` is the highest value that may still be added. */
export const slotOf = (freeCells: number, sum: number, top = 0): number =>
  (top * (LARGEST_RECTANGLE + 1) + freeCells) * SUMS + sum

export const weigh = (weights: Goal, blocked: number, pips: number): number =>
  weights.blocked * blocked + weights.pips * pips

/** Seeks prices low enough to show that `goal` is out of reach, and keeps the tightest. */
export function pricingFor(problem: Problem, weights: Goal, goal: Goal): Pricing {
  const needed = weigh(weights, goal.blocked, goal.pips)
  const prices = new Float64Array(STOCKS).fill(weigh(weights, 1, 1), 0, SIDES)
  const best = prices.slice()
  const heading = new Float64Array(STOCKS)
  let lowest = Infinity
  let pace = 1.5

  for (let tries = 0; tries < ADJUSTMENTS && lowest > needed - 0.01; tries++) {
    const unsold = Float64Array.from(problem.stock)
    const bound = sell(problem, weights, prices, unsold)
    if (bound < lowest) {
      lowest = bound
      best.set(prices)
    }
    let length = 0
    for (let stock = 0; stock < STOCKS; stock++) {
      const slope = unsold[stock]! + 0.7 * heading[stock]!
      heading[stock] = slope > 0 && prices[stock] === 0 ? 0 : slope
      length += heading[stock]! ** 2
    }
    if (length < 1e-9) break
    const stride = (pace * (bound - needed + 0.5)) / length
    for (let stock = 0; stock < STOCKS; stock++) {
      prices[stock] = Math.max(0, prices[stock]! - stride * heading[stock]!)
    }
    pace *= 1 - 4 / ADJUSTMENTS
  }
  return { weights, prices: best }
}

const costs = new Float64Array(slotOf(LARGEST_RECTANGLE + 1, 0))
const lastWays = new Int32Array(costs.length)

/** The bound at these prices. What the rectangles buy is taken out of `unsold`. */
function sell(problem: Problem, weights: Goal, prices: Float64Array, unsold: Float64Array) {
  let bound = 0
  for (let stock = 0; stock < STOCKS; stock++) bound += prices[stock]! * unsold[stock]!
  let shop = { colour: -1, cheapest: [] as Way[] }

  for (const { colour, size, target } of problem.targets) {
    if (colour !== shop.colour) {
      shop = { colour, cheapest: cheapestOf(problem.ways[colour]!, prices) }
      priceSums(shop.cheapest, prices)
    }
    let profit = 0
    let chosen = 0
    for (let sum = 1; sum <= size * SIDES; sum++) {
      const made = weigh(weights, Math.min(sum, target), sum) - costs[slotOf(size, sum)]!
      if (made <= profit) continue
      profit = made
      chosen = sum
    }
    bound += profit
    for (let cells = size; chosen > 0; cells--) {
      const way = shop.cheapest[lastWays[slotOf(cells, chosen)]!]!
      unsold[way.first]!--
      unsold[way.second]!--
      chosen -= way.value
    }
  }
  return bound
}

const priceOf = (way: Way, prices: Float64Array) => prices[way.first]! + prices[way.second]!

/** The cheapest way to each value that can be had. */
function cheapestOf(ways: readonly Way[], prices: Float64Array): Way[] {
  const cheapest: Way[] = []
  for (const way of ways) {
    const last = cheapest[cheapest.length - 1]
    if (last?.value !== way.value) cheapest.push(way)
    else if (priceOf(way, prices) < priceOf(last, prices)) cheapest[cheapest.length - 1] = way
  }
  return cheapest
}

/** Fills `costs` with the price of each sum in at most so many cells. */
function priceSums(ways: readonly Way[], prices: Float64Array) {
  costs.fill(Infinity)
  for (let cells = 0; cells <= LARGEST_RECTANGLE; cells++) costs[slotOf(cells, 0)] = 0
  for (let cells = 0; cells < LARGEST_RECTANGLE; cells++) {
    for (let each = 0; each < ways.length; each++) {
      const price = priceOf(ways[each]!, prices)
      const onward = slotOf(1, ways[each]!.value)
      for (let from = slotOf(cells, 0); from <= slotOf(cells, cells * SIDES); from++) {
        if (costs[from]! + price >= costs[from + onward]!) continue
        costs[from + onward] = costs[from]! + price
        lastWays[from + onward] = each
      }
    }
  }
}

export function boundAt(problem: Problem, { weights, prices }: Pricing): Bound {
  let later = 0
  const tableFor = ({ colour, size, target }: Target) => {
    const ways = cheapestOf(problem.ways[colour]!, prices)
    const table = new Float64Array(slotOf(0, 0, SIDES + 1))
    for (let top = 0; top <= SIDES; top++) {
      const way = ways.find(({ value }) => value === top)
      const price = way ? priceOf(way, prices) : Infinity
      for (let free = 0; free <= size; free++) {
        for (let sum = 0; sum <= (size - free) * SIDES; sum++) {
          const without =
            top > 0
              ? table[slotOf(free, sum, top - 1)]!
              : later + weigh(weights, Math.min(sum, target), sum)
          const withOne = free > 0 ? table[slotOf(free - 1, sum + top, top)]! - price : -Infinity
          table[slotOf(free, sum, top)] = Math.max(without, withOne)
        }
      }
    }
    later = table[slotOf(size, 0, SIDES)]!
    return table
  }
  return { weights, prices, profits: problem.targets.toReversed().map(tableFor).reverse() }
}

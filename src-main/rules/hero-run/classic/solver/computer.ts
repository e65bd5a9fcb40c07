import { DIE_COLOURS, type Reward, type RunMove } from '#shared/hero-run/types'
import { countOf } from '../../colours'
import { offerOf } from '../../rewards'
import { SIDES } from '../../scoring'
import { greedyPlan } from '../../solver/greedy'
import { positionOf, stepsOf, type Plan } from '../../solver/plan'
import { roundsLeft, type Run } from '../../state'
import { improve } from './improve'
import { tallyOf } from './tally'

// The weights are estimates, chosen by simulation on seeds other than those of the strength table.
const SWAPS = 15_000
/** The points that a point of health will earn, by making the run longer. */
const HEALTH_WORTH = 8
/** The chance that a kept pip ends up blocking. */
const PIP_USE = { coloured: 0.5, black: 0.75 }
/** What a reward blocks in each later round. */
const BLOCKS = { coloured: 2, black: 2.8, space: 0.6 }
/** The damage of a round in which the attacks have outgrown the dice. */
const BAD_ROUND = 12
/** About when that starts to happen. */
const OUTGROWN = 22

export function computerMoves(run: Run): RunMove[] {
  if (run.phase === 'reward') {
    const worths = run.offers.map((reward) => rewardWorth(run, reward))
    return [{ reward: worths.indexOf(Math.max(...worths)) }]
  }
  return stepsOf(planFor(run), run.turn!.dealt.nextId)
}

function planFor(run: Run): Plan {
  const position = positionOf(run.turn!)
  const { health, dice, storage } = run.seats[run.seat]!
  const start = greedyPlan(position, { bucket: true, keep: () => 0 })
  // In a last round neither health nor kept dice are of any further use.
  const allOut = () =>
    improve(position, start, { steps: SWAPS, heat: 4, worth: ({ score }) => score })
  if (roundsLeft(run) === 0) return allOut()

  const healthWorth = HEALTH_WORTH * Math.min(1, (BAD_ROUND * roundsLeft(run)) / health)
  const fatal = position.rectangles.reduce((total, { target }) => total + target, -health)
  // Sloped, so that the search can climb out of a fatal plan.
  const death = (blocked: number) => (blocked > fatal ? 0 : 100 + 10 * (fatal - blocked))
  const plan = improve(position, start, {
    steps: SWAPS,
    heat: 0.7 * (1 + healthWorth),
    worth: ({ blocked, score }) => score + healthWorth * blocked - death(blocked),
    keptWorth(index, counts) {
      const colour = DIE_COLOURS[index]!
      const use = colour === 'black' ? PIP_USE.black : PIP_USE.coloured
      return use * (1 + healthWorth) * pipsCarried(counts, storage[colour] - dice[colour])
    },
  })
  return tallyOf(position, plan).blocked > fatal ? plan : allOut()
}

/** A die beyond the room for it is worth only its lead over the low roll that it pushes out. */
function pipsCarried(counts: Int32Array, room: number): number {
  let pips = 0
  for (let value = SIDES, left = room; value > 0; value--) {
    const safe = Math.min(left, counts[value]!)
    pips += safe * value + (counts[value]! - safe) * Math.max(0, value - SIDES / 2)
    left -= safe
  }
  return pips
}

/** In health: what a reward heals now, or what it should block in the rounds that are left. */
function rewardWorth(run: Run, reward: Reward): number {
  const own = run.seats[run.seat]!
  const { dice, storage, kept, health } = own
  const lifeLeft = 1 + health / BAD_ROUND + Math.max(0, OUTGROWN - run.round) / 2
  const rounds = Math.min(roundsLeft(run), lifeLeft)

  const worths = offerOf(own, reward).changes.map(({ of, colour, before, after }) => {
    if (colour === null) return after - before
    if (of === 'storage') {
      const room = storage[colour] - dice[colour]
      const need = (countOf(kept, colour) >= room ? 1 : 0.3) / (1 + room / 2)
      return rounds * BLOCKS.space * need
    }
    // The more of a colour there are, the more often the next is left with only the bucket.
    const each = colour === 'black' ? BLOCKS.black : BLOCKS.coloured * (1.3 - 0.08 * before)
    return rounds * each * (after - before)
  })
  return worths.reduce((total, worth) => total + worth, 0)
}

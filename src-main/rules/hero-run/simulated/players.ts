import type { Reward, RunMove } from '#shared/hero-run/types'
import { offerOf } from '../rewards'
import type { Run } from '../run'
import { greedyPlan } from '../solver/greedy'
import { positionOf, stepsOf } from '../solver/plan'
import type { Kit } from '../state'
import type { Player } from './play-out'

// The two yardsticks for balance. Both block what they can, and keep the spare dice that will fit.

/** Never uses the bucket, and takes the first reward. */
export const careless: Player = (run) =>
  run.phase === 'reward' ? [{ reward: 0 }] : placing(run, false)

/** Buckets spare dice to block, and takes the most dice unless health is low. */
export const sensible: Player = (run) => {
  if (run.phase !== 'reward') return placing(run, true)
  const likings = run.offers.map((reward) => likingFor(run.seats[run.seat]!, reward))
  return [{ reward: likings.indexOf(Math.max(...likings)) }]
}

function placing(run: Run, bucket: boolean): RunMove[] {
  const { dice, storage } = run.seats[run.seat]!
  const position = positionOf(run.turn!)
  const plan = greedyPlan(position, { bucket, keep: (colour) => storage[colour] - dice[colour] })
  return [...stepsOf(plan, position.dice.length), { end: true }]
}

function likingFor(kit: Kit, reward: Reward): number {
  switch (reward.kind) {
    case 'health':
      return kit.health <= 15 ? 5 : 2
    case 'dice':
      return offerOf(kit, reward).partly ? 2.5 : 4
    case 'black':
    case 'relic':
      return 3
    case 'space':
      return kit.dice[reward.colour] === kit.storage[reward.colour] ? 2.2 : 1
  }
}

import type { Change, DieColour, OfferView, Reward } from '#shared/hero-run/types'
import type { Kit } from './state'

const HEALING = 7
export const OFFERS = 3

export function withReward<K extends Kit>(kit: K, reward: Reward): K {
  return changesFrom(kit, reward).reduce((next, { of, colour, after }) => {
    if (of === 'health') return { ...next, health: after }
    return { ...next, [of]: { ...next[of], [colour!]: after } }
  }, kit)
}

export function offerOf(kit: Kit, reward: Reward): OfferView {
  const changes = changesFrom(kit, reward)
  const whole = { dice: 2, black: 1, space: 1, health: HEALING }[reward.kind]
  return { reward, changes, partly: gainOf(changes) < whole }
}

export const isUseful = (kit: Kit, reward: Reward): boolean => gainOf(changesFrom(kit, reward)) > 0

/** The same for two rewards just when they do the same thing. */
export function nameOf(reward: Reward): string {
  switch (reward.kind) {
    case 'dice':
      return `${reward.colours.toSorted().join(' and ')} dice`
    case 'black':
      return 'a black die'
    case 'space':
      return `${reward.colour} space`
    case 'health':
      return 'health'
  }
}

const gainOf = (changes: readonly Change[]) =>
  changes.reduce((gain, { before, after }) => gain + after - before, 0)

function changesFrom(kit: Kit, reward: Reward): Change[] {
  switch (reward.kind) {
    case 'dice': {
      const [first, second] = reward.colours
      if (first === second) return [moreDice(kit, first, 2)]
      return [moreDice(kit, first, 1), moreDice(kit, second, 1)]
    }
    case 'black':
      return [moreDice(kit, 'black', 1)]
    case 'space': {
      const before = kit.storage[reward.colour]
      return [{ of: 'storage', colour: reward.colour, before, after: before + 1 }]
    }
    case 'health': {
      const after = Math.min(kit.maxHealth, kit.health + HEALING)
      return [{ of: 'health', colour: null, before: kit.health, after }]
    }
  }
}

function moreDice({ dice, storage }: Kit, colour: DieColour, count: number): Change {
  const before = dice[colour]
  return { of: 'dice', colour, before, after: Math.min(storage[colour], before + count) }
}

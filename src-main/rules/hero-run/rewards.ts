import type { Change, DieColour, OfferView, Reward } from '#shared/hero-run/types'
import { FIRST_BOOK } from './effects/books/first'
import { effectName, relicCard } from './effects/cards'
import { sumOf } from './scoring'
import type { Kit } from './state'

// The rewards of Classic and of Adventure's first edition.

export const OFFERS = 3

/** `replace` is the place of a relic to give up for a new one. */
export function withReward<K extends Kit>(kit: K, reward: Reward, replace = kit.relics.length): K {
  if (reward.kind === 'relic') {
    return { ...kit, relics: kit.relics.toSpliced(replace, 1, { ...reward.relic, grown: 0 }) }
  }
  return changesFrom(kit, reward).reduce((next, { of, colour, after }) => {
    if (of === 'health') return { ...next, health: after }
    return { ...next, [of]: { ...next[of], [colour!]: after } }
  }, kit)
}

export function offerOf(kit: Kit, reward: Reward): OfferView {
  const changes = changesFrom(kit, reward)
  const whole = { dice: 2, black: 1, space: 1, health: kit.healing, relic: 0 }[reward.kind]
  const relic = reward.kind === 'relic' ? relicCard(FIRST_BOOK, reward.relic) : null
  const replaces = relic !== null && kit.relics.length >= kit.relicSlots
  return { reward, changes, partly: gainOf(changes) < whole, relic, replaces }
}

/** A move names a relic to give up just when there is no room for the new one. */
export function faultInReplacing(
  kit: Kit,
  replaces: boolean,
  replace?: number,
): string | undefined {
  if (replaces && !kit.relics[replace ?? -1])
    return `A hero carries ${kit.relicSlots} relics, so one must be given up`
  return !replaces && replace !== undefined
    ? 'No relic need be given up for that reward'
    : undefined
}

export function isUseful(kit: Kit, reward: Reward): boolean {
  if (reward.kind !== 'relic') return gainOf(changesFrom(kit, reward)) > 0
  return kit.relicSlots > 0 && kit.relics.every(({ id }) => id !== reward.relic.id)
}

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
    case 'relic':
      return `the ${effectName(reward.relic)}`
  }
}

/** Draws until there are enough offers that differ and are of use. `draw` must be able to give them. */
export function drawUseful(kit: Kit, draw: (place: number, tries: number) => Reward): Reward[] {
  const offers = new Map<string, Reward>()
  for (let place = 0; place < OFFERS; place++) {
    for (let tries = 0; offers.size === place; tries++) {
      const reward = draw(place, tries)
      if (isUseful(kit, reward)) offers.set(nameOf(reward), reward)
    }
  }
  return [...offers.values()]
}

const gainOf = (changes: readonly Change[]) => sumOf(changes, ({ before, after }) => after - before)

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
      const after = Math.min(kit.maxHealth, kit.health + kit.healing)
      return [{ of: 'health', colour: null, before: kit.health, after }]
    }
    case 'relic':
      return []
  }
}

function moreDice({ dice, storage }: Kit, colour: DieColour, count: number): Change {
  const before = dice[colour]
  return { of: 'dice', colour, before, after: Math.min(storage[colour], before + count) }
}

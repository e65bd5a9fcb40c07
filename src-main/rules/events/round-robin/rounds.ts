import type { RoundName } from '#shared/events/tournament'
import { idsIn, type Draw, type DrawnRound, type Round } from '../tournament/draw'

const roundName = (index: number): RoundName => {
  return { key: `round-${index + 1}`, name: `Round ${index + 1}`, section: 'rounds' }
}

const seedsUpTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1)

export async function rounds(entrants: number): Promise<DrawnRound[]> {
  // On demand, so that a launch does not load it.
  const { helpers } = await import('brackets-manager')
  return helpers
    .makeRoundRobinMatches(seedsUpTo(entrants))
    .map((fixtures, index) => ({ ...roundName(index), fixtures }))
}

/** Gives a latecomer one match a round: against someone who was to sit it out, where there is one. */
export function withLatecomer(draw: Draw, seed: number): Draw {
  const waiting = new Set(seedsUpTo(seed - 1))
  const rounds = [...waiting].map((_, index): Round => {
    return draw.rounds[index] ?? { ...roundName(index), first: 0, size: 0 }
  })
  const idle = rounds.map((round) => {
    const busy = new Set(idsIn(round).flatMap((match) => draw.fixtures[match]!))
    const opponent = [...waiting].find((one) => !busy.has(one))
    if (opponent !== undefined) waiting.delete(opponent)
    return opponent
  })
  const others = [...waiting]
  return {
    rounds: rounds.map((round, index) => ({
      ...round,
      added: [...(round.added ?? []), draw.fixtures.length + index],
    })),
    fixtures: [...draw.fixtures, ...idle.map((one) => [one ?? others.shift()!, seed] as const)],
  }
}

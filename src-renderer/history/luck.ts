import type { Fairness, PlayerFairness } from '#shared/club'

export type DieRow = Fairness & Omit<PlayerFairness, 'dice'>

/** 1 at the top of the range that chance gives and -1 at its foot, whatever the die and the count. */
export function luckOf({ mean, meanRange, sides }: Fairness): number {
  const middle = (sides + 1) / 2
  return (mean - middle) / (meanRange.high - middle)
}

/** Half the range is about one standard error, which one player in three passes. */
export function verdictOn(die: Fairness): string {
  const luck = luckOf(die)
  if (Math.abs(luck) < 0.5) return 'About average'
  if (Math.abs(luck) <= 1) return luck > 0 ? 'A little lucky' : 'A little unlucky'
  return luck > 0 ? 'Lucky' : 'Unlucky'
}

/** A row for each player and die, the luckiest first. */
export const byLuck = (players: readonly PlayerFairness[]): DieRow[] =>
  players
    .flatMap(({ dice, ...player }) => dice.map((die) => ({ ...player, ...die })))
    .sort((a, b) => luckOf(b) - luckOf(a))

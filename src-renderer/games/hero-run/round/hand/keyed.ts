import type { TrayDie } from '#shared/hero-run/types'

/** The id of the die that each number key would play. */
export function keyedAmong(dice: readonly TrayDie[]): Set<number> {
  // The dice with the fewest other uses go first, so black ones go last.
  const byUse = dice.toSorted(
    (a, b) =>
      Number(a.colour === 'black') - Number(b.colour === 'black') ||
      a.places.length - b.places.length,
  )
  return new Set([...Map.groupBy(byUse, ({ value }) => value).values()].map(([first]) => first!.id))
}

const isGame = (path: string) => path.startsWith('/game/')
const looksAtGame = (path: string) => /^\/(history|replay|leaderboards|players)\//.test(path)

/**
 * How many steps lead back from the last of these paths, or 0 if none do. A game that was left
 * is passed over, unless for a look from its end card, so that Esc never bounces between it and its event.
 */
export function stepsBack(trail: readonly string[]): number {
  const here = trail.at(-1) ?? ''
  const to = trail.findLastIndex((path) => path !== here && (!isGame(path) || looksAtGame(here)))
  return to === -1 ? 0 : trail.length - 1 - to
}

import type { Position } from '#shared/hero-run/coach'

/**
 * The places of the rectangles that a best play may need. One is left out if there are as many of
 * its colour, no smaller in size or target, as the dice could reach: one of those is always free.
 */
export function shortlist({ dice, rectangles }: Position): number[] {
  const largestFirst = rectangles
    .map((rectangle, on) => ({ ...rectangle, on }))
    .sort((a, b) => b.size - a.size || b.target - a.target)
  const kept: typeof largestFirst = []
  for (const each of largestFirst) {
    const fitting = dice.filter(({ colour }) => colour === each.colour || colour === 'black').length
    const reach = fitting + Math.floor((dice.length - fitting) / 2)
    const better = kept.filter(
      ({ colour, target }) => colour === each.colour && target >= each.target,
    )
    if (better.length < reach) kept.push(each)
  }
  return kept.map(({ on }) => on).sort((a, b) => a - b)
}

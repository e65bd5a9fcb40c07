import { SHOTS, type Style } from '#shared/tennis/types'
import { SHOT_NAMES } from '#shared/tennis/words'
import { basic } from './rule-sets/basic'

export interface StyleChoice {
  readonly id: string
  readonly style: Style
  readonly blurb: string
}

const TUNED = {
  'big-server': { name: 'Big Server', costs: {}, serveDiscount: 3 },
  baseliner: { name: 'Baseliner', costs: { straight: 2, topspin: 3 }, serveDiscount: 0 },
  slicer: { name: 'Slicer', costs: { slice: 5 }, serveDiscount: 0 },
  'touch-player': { name: 'Touch Player', costs: { dropshot: 6 }, serveDiscount: 0 },
} satisfies Record<string, Style>

/** After changing a number, check the balance with `npm run measure -- tennis-styles`. */
export const STYLES: readonly StyleChoice[] = Object.entries(TUNED).map(([id, style]) => ({
  id,
  style,
  blurb: describeStyle(style),
}))

/** A style's numbers in words, strengths first. */
export function describeStyle({ costs, serveDiscount }: Style): string {
  const changes = SHOTS.flatMap((shot) => {
    const [usual, cost = usual] = [basic.difficulty[shot], costs[shot]]
    const words = `${SHOT_NAMES[shot]} costs ${cost} instead of ${usual}.`
    return cost === usual ? [] : [{ saves: usual - cost, words }]
  })
  if (serveDiscount !== 0) {
    const change =
      serveDiscount > 0
        ? `${serveDiscount} less, but never under ${basic.serves[0]}`
        : `${-serveDiscount} more`
    changes.push({ saves: serveDiscount, words: `A serve costs ${change}.` })
  }
  if (changes.length === 0) return 'Every stroke costs its difficulty.'
  return changes
    .sort((a, b) => b.saves - a.saves)
    .map(({ words }) => words)
    .join(' ')
}

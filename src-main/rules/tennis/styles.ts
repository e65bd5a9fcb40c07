import { must, ok, refuse, type Result } from '#shared/result'
import { SHOTS, type Style, type TennisRules } from '#shared/tennis/types'
import { SHOT_NAMES } from '#shared/tennis/words'
import { basic } from './rule-sets/basic'

type Numbers = Partial<Omit<Style, 'name'>>

/** After changing a number, check the balance with the measures `tennis-styles` and `tennis-held`. */
const TUNED: Record<string, { name: string; rolled: Numbers; held: Numbers }> = {
  'big-server': { name: 'Big Server', rolled: { serveDiscount: 3 }, held: { serveDiscount: 4 } },
  baseliner: {
    name: 'Baseliner',
    rolled: { costs: { straight: 2, topspin: 3 } },
    held: { costs: { straight: 2, topspin: 4 } },
  },
  slicer: { name: 'Slicer', rolled: { costs: { slice: 5 } }, held: { costs: { slice: 6 } } },
  'touch-player': {
    name: 'Touch Player',
    rolled: { costs: { dropshot: 6 } },
    held: { costs: { dropshot: 8 } },
  },
}

/** A style's numbers for a match under these rules. */
export function styleFor(id: string, { held }: Pick<TennisRules, 'held'>): Result<Style> {
  if (!Object.hasOwn(TUNED, id)) return refuse('not-found', `There is no style "${id}"`)
  const { name, ...numbers } = TUNED[id]!
  return ok({ name, costs: {}, serveDiscount: 0, ...numbers[held ? 'held' : 'rolled'] })
}

export const everyStyle = (rules: Pick<TennisRules, 'held'>) =>
  Object.keys(TUNED).map((id) => must(styleFor(id, rules)))

export const STYLE_CARDS = Object.entries(TUNED).map(([id, { name }]) => ({
  id,
  name,
  blurb: describeStyle(must(styleFor(id, {}))),
  heldBlurb: describeStyle(must(styleFor(id, { held: true }))),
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

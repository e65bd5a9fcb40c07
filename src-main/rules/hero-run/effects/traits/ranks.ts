import type { Rectangle } from '#shared/hero-run/types'
import { isExact, type EffectEntry } from '../hooks'

/** Labels the first rectangle whose target is the highest, or the lowest. */
function marking(all: readonly Rectangle[], extreme: typeof Math.max, label: string) {
  const targets = all.map(({ target }) => target)
  return targets.map((_, on) => on === targets.indexOf(extreme(...targets)) && label)
}

export const RANK_TRAITS = {
  ward: {
    name: 'Ward',
    numbers: [],
    worth: -1,
    text: () => 'The highest target as dealt takes no black dice.',
    hooks: () => ({
      marks: (all) => marking(all, Math.max, 'No black'),
      takes: ({ colour }, _, usual) => usual && colour !== 'black',
    }),
  },
  barb: {
    name: 'Barb',
    numbers: [5],
    worth: -1.3,
    text: (hurt) => `The lowest target as dealt hurts ${hurt} more unless it is met exactly.`,
    hooks: (_, hurt) => ({
      marks: (all) => marking(all, Math.min, `Exact, or +${hurt}`),
      block: (block) => !isExact(block) && { damage: hurt },
    }),
  },
  weary: {
    name: 'Weary',
    numbers: [2],
    worth: -1.2,
    text: (less) => `Dice left in your tray drop by ${less}, and are lost below 1.`,
    hooks: (_, less) => ({
      keep: (kept) =>
        kept
          .filter(({ value }) => value > less)
          .map(({ colour, value }) => ({ colour, value: value - less })),
    }),
  },
} satisfies Record<string, EffectEntry>

import type { Contribution } from '#shared/hero-run/effects'
import { count, plural } from '#shared/words'
import { signed } from '../../../ui/format'

const more = (change: number, one: string) => `${signed(change)} ${plural(Math.abs(change), one)}`

/** What a trait or relic did, in a word or two for each number. */
export function amountsOf({ pips, score, damage, heal, dice }: Contribution): string[] {
  return [
    pips !== 0 && more(pips, 'pip'),
    score !== 0 && more(score, 'point'),
    damage !== 0 && (damage > 0 ? `${damage} damage` : `${-damage} blocked`),
    heal !== 0 && `${signed(heal)} health`,
    dice !== 0 && count(Math.abs(dice), 'die', 'dice'),
  ].filter((amount) => amount !== false)
}

export const effectText = (effect: Contribution) =>
  `${effect.name}: ${amountsOf(effect).join(', ')}`

interface Round {
  readonly rectangles: readonly { readonly effects: readonly Contribution[] }[]
  readonly effects: readonly Contribution[]
}

/** One line for each trait or relic that acts in a round, with all that it does there. */
export function totalsOf({ rectangles, effects }: Round): Contribution[] {
  const all = [...rectangles.flatMap((rectangle) => rectangle.effects), ...effects]
  return [...Map.groupBy(all, ({ id }) => id).values()]
    .map((same) =>
      same.reduce((sum, each) => ({
        ...sum,
        pips: sum.pips + each.pips,
        score: sum.score + each.score,
        damage: sum.damage + each.damage,
        heal: sum.heal + each.heal,
        dice: sum.dice + each.dice,
      })),
    )
    .filter((total) => amountsOf(total).length > 0)
}

import type { Card } from '#shared/tennis/view'
import { percent } from '../../../ui/format'
import type { Choice, Effect } from './choice'

const lands = ({ chance }: Card) => chance > 0
const wins = ({ foreseen }: Card) => foreseen?.reply?.reach === 'none'

/** What an effect would do here: to the chosen card, or with held dice to the point. */
export function noteOn(effect: Effect, choice: Choice, size: number, showChances: boolean): string {
  const { off, on } = choice.around(effect)
  const place = choice.cards.indexOf(choice.chosen!)
  const [before, after] = [off[place], on[place]]
  if (!before || !after) return ''
  if (after.foreseen) {
    if (!off.some(lands) && on.some(lands)) return 'Saves the point'
    return !off.some(wins) && on.some(wins) ? 'Makes a winner' : ''
  }
  if (effect === 'press') return `Sends ${after.passes} + ${size}`
  if (before.chance === after.chance) return 'No help here'
  return showChances
    ? `${percent(before.chance)} to ${percent(after.chance)}`
    : `${before.needs} becomes ${after.needs}`
}

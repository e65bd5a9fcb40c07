import type { ChoiceView, OfferView } from '#shared/hero-run/types'
import { rewardName } from '../words'

export type Choice = ChoiceView & Partial<Pick<OfferView, 'partly'>>

/** Classic's and the first edition's offers are shown on the same cards as the choices at a stop. */
export function choiceOf(offer: OfferView, place: number): Choice {
  const { reward, relic, changes, partly, replaces } = offer
  return {
    id: reward.kind,
    name: rewardName(offer),
    text: relic?.text ?? '',
    sign: reward.kind === 'black' ? 'dice' : reward.kind,
    relic,
    power: null,
    was: null,
    dice: reward.kind === 'dice' ? reward.colours : reward.kind === 'black' ? ['black'] : [],
    changes,
    price: null,
    wager: null,
    minor: false,
    barred: null,
    move: { reward: place },
    replaces,
    partly,
  }
}

/** A rule in pieces, with those that differ from what it `was` marked. */
export function changesIn(text: string, was: string): { text: string; was?: string }[] {
  const [now, before] = [text, was].map((rule) => rule.split(/(\d+%?)/)) as [string[], string[]]
  const sameWords =
    now.length === before.length && now.every((part, n) => n % 2 || part === before[n])
  if (!sameWords) return []
  return now.map((part, n) =>
    part === before[n] ? { text: part } : { text: part, was: before[n] },
  )
}

import {
  DIE_COLOURS,
  type ByColour,
  type OfferView,
  type RoundResult,
  type SeatView,
  type VillainCard,
} from '#shared/hero-run/types'
import { count, list } from '#shared/words'
import type { HeroMood } from './portraits'

export function rewardName({ reward, relic }: OfferView): string {
  if (reward.kind === 'relic') return relic!.name
  if (reward.kind === 'health') return 'Health'
  if (reward.kind === 'black') return 'A black die'
  if (reward.kind === 'space') return `More ${reward.colour} space`
  const [one, other] = reward.colours
  return one === other ? `Two ${one} dice` : `A ${one} and a ${other} die`
}

/** A villain's rules, a sentence each. */
export const rulesOf = ({ traits, later }: VillainCard) => [
  ...traits.map(({ name, text }) => `${name}: ${text}`),
  ...(later ? [`The second attack adds ${later.name}: ${later.text}`] : []),
]

/** "2 red and 1 blue", or nothing if all are zero. */
export const byColourText = (counts: ByColour) =>
  list(DIE_COLOURS.flatMap((colour) => (counts[colour] > 0 ? `${counts[colour]} ${colour}` : [])))

/** The dice stopped everything, with nothing left for a shield to do. */
export const isPerfect = ({ damage, effects }: RoundResult): boolean =>
  damage === 0 && effects.every((effect) => effect.damage >= 0)

const MOODS: Record<SeatView['status'], HeroMood | null> = {
  playing: null,
  finished: null,
  abandoned: 'hurt',
  dead: 'fallen',
  won: 'cheer',
}

export const moodOf = ({ status }: SeatView) => MOODS[status]

/** How a seat's run ended, or how it stands. */
export function fateOf({ status, rounds, endedBy }: SeatView): string {
  if (endedBy) return `Fell to ${endedBy.name} in round ${rounds}`
  if (status === 'won') return 'Walked the whole road'
  if (status === 'abandoned') return `Gave up after ${count(rounds, 'round')}`
  return `Still standing after ${count(rounds, 'round')}`
}

import { DIE_COLOURS, type ByColour, type Reward } from '#shared/hero-run/types'

export function rewardName(reward: Reward): string {
  if (reward.kind === 'health') return 'Health'
  if (reward.kind === 'black') return 'A black die'
  if (reward.kind === 'space') return `More ${reward.colour} space`
  const [one, other] = reward.colours
  return one === other ? `Two ${one} dice` : `A ${one} and a ${other} die`
}

/** "2 red and 1 blue", or nothing if all are zero. */
export function byColourText(counts: ByColour): string {
  return new Intl.ListFormat('en-GB').format(
    DIE_COLOURS.flatMap((colour) => (counts[colour] > 0 ? `${counts[colour]} ${colour}` : [])),
  )
}

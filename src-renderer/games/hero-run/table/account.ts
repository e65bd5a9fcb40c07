import type { RunEvent, RunView, VillainCard } from '#shared/hero-run/types'
import { count, list } from '#shared/words'
import { effectText, totalsOf } from '../effects/amounts'
import { faceName } from '../pieces/colours'
import { rewardName } from '../words'

const rulesOf = ({ traits }: VillainCard) => traits.map(({ name, text }) => `${name}: ${text}`)

function linesOf(event: RunEvent, { seats, paths }: RunView): string[] {
  switch (event.type) {
    case 'placed':
      return [`Placed the ${faceName(event.die)}.`]
    case 'taken-back':
      return [`Took back the ${faceName(event.die)}.`]
    case 'undone':
      return ['Undone.']
    case 'redone':
      return ['Redone.']
    case 'reset':
      return ['The round is reset.']
    case 'bucketed':
      return [`The bucket gives a ${faceName(event.made)}.`]
    case 'power-used':
      return [
        event.made.length > 0
          ? `${event.power.name} gives ${list(event.made.map(faceName))}.`
          : `Used ${event.power.name}.`,
      ]
    case 'round-ended':
      return [
        ...totalsOf(event).map((effect) => `${effectText(effect)}.`),
        `Scored ${event.score} and took ${event.damage} damage. Health ${event.health}, score ${event.total}.`,
      ]
    case 'rewarded':
      return [`Reward: ${rewardName(event.offer)}.`]
    case 'rested':
      return [`A rest heals ${event.heal}.`]
    case 'died':
      return [`${seats[event.seat]!.hero.name} has fallen.`]
    case 'won':
      return [`${seats[event.seat]!.hero.name} has won, and scores ${event.bonus} for health.`]
    case 'forked':
      return [
        `Round ${event.round} for ${seats[event.seat]!.name}: the road forks to ${list(paths.map(({ name }) => name))}.`,
      ]
    case 'dealt':
      return [
        `Round ${event.round} for ${seats[event.seat]!.name}: ${event.villain.name} makes ${count(event.rectangles.length, 'attack')}.`,
        ...rulesOf(event.villain),
        `Dice: ${event.dice.map(faceName).join(', ')}.`,
      ]
    default:
      return []
  }
}

/** What a move did, for screen readers. */
export function accountOf(events: readonly RunEvent[], board: RunView): string {
  const { end } = board
  return [
    ...events.flatMap((event) => linesOf(event, board)),
    ...(end ? [`Ending now scores ${end.score} and costs ${end.damage} health.`] : []),
  ].join(' ')
}

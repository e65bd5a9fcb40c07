import type { RunCue, RunView } from '#shared/hero-run/types'
import { count, list } from '#shared/words'
import { effectText, totalsOf } from '../../effects/amounts'
import { faceName } from '../../pieces/colours'
import { rewardName, rulesOf } from '../../words'

function linesOf(cue: RunCue, { seats, paths, map }: RunView): string[] {
  const ways = map?.steps.flat().filter(({ move }) => move) ?? paths
  switch (cue.type) {
    case 'placed':
      return [`Placed the ${faceName(cue.die)}.`]
    case 'taken-back':
      return [`Took back the ${faceName(cue.die)}.`]
    case 'undone':
      return ['Undone.']
    case 'redone':
      return ['Redone.']
    case 'reset':
      return ['The round is reset.']
    case 'bucketed':
      return [
        `The bucket gives a ${faceName(cue.made)}${cue.twin ? ` and a ${faceName(cue.twin)}` : ''}.`,
      ]
    case 'power-used':
      return [
        cue.made.length > 0
          ? `${cue.power.name} gives ${list(cue.made.map(faceName))}.`
          : `Used ${cue.power.name}.`,
      ]
    case 'round-ended':
      return [
        ...totalsOf(cue).map((effect) => `${effectText(effect)}.`),
        `Scored ${cue.score} and took ${cue.damage} damage. Health ${cue.health}, score ${cue.total}.`,
      ]
    case 'rewarded':
      return [`Reward: ${rewardName(cue.offer)}.`]
    case 'stopped':
      return [`${cue.stop.name}. ${cue.stop.line}`]
    case 'chose':
      return [
        `${cue.choice.name}. Health ${seats[cue.seat]!.health}, score ${seats[cue.seat]!.score}.`,
      ]
    case 'wagered':
      return [`Rolled ${list(cue.dice.map(faceName))}. ${cue.won ? 'Won' : 'Lost'}.`, cue.text]
    case 'rested':
      return [`A rest heals ${cue.heal}.`]
    case 'died':
      return [`${seats[cue.seat]!.hero.name} has fallen.`]
    case 'won':
      return [`${seats[cue.seat]!.hero.name} has won, and scores ${cue.bonus} for health.`]
    case 'forked':
      return [
        `Round ${cue.round} for ${seats[cue.seat]!.name}: the road leads to ${list(ways.map(({ name }) => name))}.`,
      ]
    case 'dealt':
      return [
        `Round ${cue.round} for ${seats[cue.seat]!.name}: ${cue.villain.name} makes ${count(cue.rectangles.length, 'attack')}.`,
        ...rulesOf(cue.villain),
        `Dice: ${cue.dice.map(faceName).join(', ')}.`,
      ]
    default:
      return []
  }
}

/** What a move did, for screen readers. */
export function accountOf(cues: readonly RunCue[], board: RunView): string {
  const { end } = board
  return [
    ...cues.flatMap((cue) => linesOf(cue, board)),
    ...(end ? [`Ending now scores ${end.score + end.bonus} and costs ${end.damage} health.`] : []),
  ].join(' ')
}

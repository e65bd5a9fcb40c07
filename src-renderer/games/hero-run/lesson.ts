import type { RunView } from '#shared/hero-run/types'
import type { LessonStep } from '../../play/lesson'
import { selectorOf } from '../../ui/input/actions'
import { RUN_ACTIONS } from './actions'

export function runLesson({ round, phase, rectangles, tray, end }: RunView): LessonStep {
  if (round > 1 || phase === 'over') {
    return {
      title: 'That is a round',
      text: 'Each one brings a bigger attack, until your health runs out. Dice that you do not use are kept.',
      last: true,
    }
  }
  if (phase === 'reward') {
    return {
      title: 'Take a reward',
      text: 'New dice are rolled in every round from now on, so early on they are worth the most.',
      about: '.offer',
    }
  }
  if (
    rectangles.every(({ dice }) => dice.length === 0) &&
    tray.every(({ colour }) => colour !== 'black')
  ) {
    return {
      title: 'Block the attack',
      text: 'Each rectangle has a target to reach. Drag a die onto one of its colour, or press → and then the number on a die.',
      about: '.attack',
    }
  }
  const placeable = tray.filter(({ places }) => places.length > 0)
  if (placeable.some(({ colour }) => colour === 'black')) {
    return {
      title: 'Black goes anywhere',
      text: 'Put your new die on the rectangle that is still short.',
      about: '[aria-label="Black dice"]',
    }
  }
  if (placeable.length > 0) {
    return {
      title: 'Reach the targets',
      text: 'Falling short costs health, and every pip past a target scores double. Place all the dice that fit.',
      about: '.attack',
    }
  }
  if (end?.canPlace && end.damage > 0) {
    return {
      title: 'Use the bucket',
      text: 'The dice left over match nothing. Put both in the bucket for one black die, showing their average.',
      about: '[data-target="bucket"]',
    }
  }
  return {
    title: 'End the round',
    text: 'The button shows what you will score and lose. Until you press it, you can undo anything.',
    about: selectorOf(RUN_ACTIONS.end),
  }
}

import type { TennisView } from '#shared/tennis/view'
import type { LessonStep } from '../../play/lesson'
import { selectorOf } from '../../ui/input/actions'
import { TENNIS_ACTIONS } from './actions'

const CARDS = '[aria-label="Shots"]'

const RALLY: readonly LessonStep[] = [
  {
    title: 'Serve',
    text: 'Rex is serving. Each card says what he must roll on the d20: a harder serve is riskier, but harder to return. Pick one.',
    about: CARDS,
  },
  {
    title: 'Return',
    text: 'In! Now you are Clover. A return must roll the ball coming in plus your own shot, which then becomes the next ball. Pick a shot.',
    about: CARDS,
  },
  {
    title: 'Spend power',
    text: 'Rolls of 16 or more earn power, and Rex has one from his serve. Turn on Calm, watch the sums drop by 5, then pick a shot.',
    about: selectorOf(TENNIS_ACTIONS.calm),
  },
  {
    title: 'Or attack with it',
    text: 'Clover earned 2 power with her 20. Turn on Press, then pick a shot: whatever Rex plays next will need 5 more.',
    about: selectorOf(TENNIS_ACTIONS.press),
  },
  {
    title: 'Keep it quick',
    text: 'Space plays the yellow card, which follows the player’s last choice, so a long rally is one key a shot. Press it now.',
    about: selectorOf(TENNIS_ACTIONS.again),
  },
]

/** Without Calm, Rex can miss his second stroke. Press is then taught on Clover's serve. */
const PRESS_ON_SERVE: LessonStep = {
  title: 'Or attack with it',
  text: 'Rex missed, so Clover serves. She earned 2 power with her 20. Turn on Press, then pick a serve: whatever Rex plays next will need 5 more.',
  about: selectorOf(TENNIS_ACTIONS.press),
}

const END: LessonStep = {
  title: 'That is a point',
  text: 'A miss loses it, and a roll of 5 or less cracks your racket: 3 damage breaks it. The scoring is ordinary tennis.',
  last: true,
}

const HELD = {
  serve: {
    title: 'Roll first, choose after',
    text: 'Rex holds three rolled dice. A stroke spends one, and he rolls a new one. The 10 serves as hard as the 17, so spend the 10.',
    about: CARDS,
  },
  reply: {
    title: 'The dice are the cards',
    text: 'Each die plays the hardest shot that it reaches, and says what that leaves the opponent. Pick one that lands.',
    about: CARDS,
  },
  winner: {
    title: 'Read their hand',
    text: 'Everyone’s dice are in the open. Find a card that the opponent cannot reach, and the point is yours.',
    about: CARDS,
  },
  lost: {
    title: 'Out of reach',
    text: 'No die will do, so there is nothing to decide. Press Space: at least a lost point gets rid of a low die.',
    about: selectorOf(TENNIS_ACTIONS.again),
  },
  end: {
    title: 'That is held dice',
    text: 'Spend low dice while they land, and keep high ones for winners and for hard balls. The scoring is ordinary tennis.',
    last: true,
    setUp: { held: 'yes' },
  },
} satisfies Record<string, LessonStep>

function heldStep({ ball, turn }: TennisView): LessonStep {
  if (!ball) return HELD.serve
  const replies = turn!.options.flatMap(({ foreseen }) => foreseen?.reply ?? [])
  if (replies.length === 0) return HELD.lost
  return replies.some(({ reach }) => reach === 'none') ? HELD.winner : HELD.reply
}

export function tennisLesson(board: TennisView, moves: number): LessonStep {
  const { points, games, winner, held, ball } = board
  const pointPlayed =
    winner !== null || points.some((shown) => shown !== '0') || games.some(Boolean)
  if (held) return pointPlayed ? HELD.end : heldStep(board)
  const step = RALLY[moves]
  if (!step) return ball ? RALLY.at(-1)! : END
  return moves > 0 && !ball ? PRESS_ON_SERVE : step
}

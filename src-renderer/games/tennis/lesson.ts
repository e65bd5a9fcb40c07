import type { TennisView } from '#shared/tennis/view'
import type { LessonStep } from '../../play/lesson'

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
    about: '[aria-keyshortcuts="C"]',
  },
  {
    title: 'Keep it quick',
    text: 'Space repeats whatever the player hit last time, so a long rally is one key a shot. Press Space, or click the yellow card.',
    about: '[aria-keyshortcuts~="Space"]',
  },
]

const END: LessonStep = {
  title: 'That is a point',
  text: 'A miss loses it, and a roll of 5 or less cracks your racket: 3 damage breaks it. The scoring is ordinary tennis.',
  last: true,
}

export function tennisLesson({ points, games, winner }: TennisView, moves: number): LessonStep {
  const pointPlayed =
    winner !== null || points.some((shown) => shown !== '0') || games.some(Boolean)
  return pointPlayed ? END : (RALLY[moves] ?? END)
}

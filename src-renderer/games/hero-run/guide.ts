import { RUN_ACTIONS } from './actions'

export const RUN_GUIDE = {
  topics: [
    [
      'Attacks',
      'Each round a villain attacks with rectangles, and each round they have one more cell. A rectangle has a colour and a target.',
    ],
    [
      'Blocking',
      'Put dice on rectangles of their colour, one to a cell. A black die goes anywhere. Until you end the round, you can undo all of it.',
    ],
    [
      'Score and damage',
      'Every pip up to the target scores 1, and every pip beyond it scores 2. Whatever you fall short by comes off your health. At 0 the run is over.',
    ],
    ['The bucket', 'Throw in any two dice to get one black die: their average, rounded down.'],
    [
      'Keeping dice',
      'Dice left in the tray keep their numbers and join the next roll. If a colour then has more than its storage, the lowest are dropped.',
    ],
    [
      'Rewards',
      'After each round take one of three: more dice to roll every round, more storage, or 7 health.',
    ],
  ],
  actions: RUN_ACTIONS,
} as const

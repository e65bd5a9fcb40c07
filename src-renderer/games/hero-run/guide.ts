import type { RunView } from '#shared/hero-run/types'
import type { Guide } from '../../play/games'
import { RUN_ACTIONS } from './actions'

type Topics = Guide['topics']

const ROUND: Topics = [
  [
    'Attacks',
    'Each round a villain attacks with rectangles. A rectangle has a colour and a target.',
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
    'Dice left in the tray keep their numbers and join the next roll. 3/4 over a colour is three dice, with storage for four. Beyond that, the lowest are dropped.',
  ],
  [
    'Short cuts',
    'A double click sends a die to its only home. Fill gives a rectangle the cheapest dice of its colour that meet its target.',
  ],
]

const ENDLESS: Topics = [
  [
    'Rewards',
    'After each round take one of three: more dice to roll every round, more storage, or 7 health. The next attack has one more cell.',
  ],
]

const ROAD: Topics = [
  [
    'The road',
    'At each fork, pick a villain by its trait and its prize. A boss ends each act. Beat the last to win, and score for the health that is left.',
  ],
  [
    'Powers and relics',
    'Your power is free once a round. Relics work by themselves, and End round counts them in. When your pack is full, a new one replaces an old. A badge on a die is what it counts as, and a clock marks a kept one.',
  ],
]

export function runGuide({ road }: RunView): Guide {
  const { power, path, ...usual } = RUN_ACTIONS
  return road
    ? { topics: [...ROUND, ...ROAD], actions: { ...usual, power, path } }
    : { topics: [...ROUND, ...ENDLESS], actions: usual }
}

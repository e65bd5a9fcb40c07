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
    'Dice left in the tray keep their numbers and join the next roll. 3/4 over a colour is three dice, with storage for four. Beyond that, the weakest are dropped.',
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

const FORKS: Topics = [
  [
    'The road',
    'At each fork, pick a villain by its trait and its prize. A boss ends each act. Beat the last to win, and score for the health that is left.',
  ],
]

const MAPS: Topics = [
  [
    'The map',
    'Each act is four steps and a boss, and a place leads to only some of the next. A fierce villain has two traits and a better prize. Beat the last boss to win, and score for the health that is left.',
  ],
  [
    'Stops and prizes',
    'A forge upgrades a relic, a camp heals you or sharpens your power, and the pedlar is paid in score. A prize can be redrawn once an act, or passed up for points.',
  ],
  [
    'Bosses',
    'A boss attacks twice, and the second attack adds a rule. Both are on show, so keep the dice that the second will need.',
  ],
]

const BUILD: Topics = [
  [
    'Powers and relics',
    'Your power is free once a round. Relics work by themselves, and End round counts them in. When your pack is full, a new one replaces an old. A badge on a die is what it counts as, and a clock marks a kept one.',
  ],
]

export function runGuide(board: RunView): Guide {
  const { power, path, map, redraw, walkOn, ...usual } = RUN_ACTIONS
  if (board.map) {
    const actions = { ...usual, power, path, map, redraw, walkOn }
    return { topics: [...ROUND, ...MAPS, ...BUILD], actions }
  }
  const actions = { ...usual, reward: { ...usual.reward, keys: usual.reward.keys.slice(0, 3) } }
  return board.road
    ? { topics: [...ROUND, ...FORKS, ...BUILD], actions: { ...actions, power, path } }
    : { topics: [...ROUND, ...ENDLESS], actions }
}

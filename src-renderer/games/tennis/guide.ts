import type { ViewOf } from '#shared/games'
import type { Guide } from '../../play/games'
import { TENNIS_ACTIONS } from './actions'

const TOPICS: Guide['topics'] = [
  [
    'Serving',
    'Pick a number from 5 to 10 and roll at least that. A higher serve is harder to make, and harder to return. There is no second serve.',
  ],
  [
    'Returning',
    'Add your shot to the ball coming in, and roll at least the sum. Straight is 3, Topspin 5, Slice 8 and Dropshot 10. Your shot becomes the next ball. A miss loses the point.',
  ],
  [
    'The score',
    'As in tennis: 15, 30, 40, deuce. A set goes to 6 games and a short set to 4, by two, with a tiebreak to 7. In a one-game match the serve moves on after every point.',
  ],
  [
    'Doubles',
    'Aim each return at one opponent, who must play it. Everyone has their own racket and power.',
  ],
  [
    'Rackets (advanced)',
    'Rolling 2 to 5 does 1 damage, and a 1 does 2. At 3 the racket breaks: you lose the point and take a new one.',
  ],
  [
    'Power (advanced)',
    'Rolling 16 to 19 earns 1 power and a 20 earns 2, even on a miss. Spend it before you roll.',
  ],
  [
    'Calm and Press',
    'Each costs 1 power. Calm in the Storm takes 5 off your return. Press the Advantage adds 5 to their next one. Nothing needs more than 20, and a 1 always misses.',
  ],
]

const HELD_DICE = [
  'Held dice',
  'Everyone holds three rolled dice in the open. A stroke spends one in place of a roll, and you roll a new one. Each die plays the hardest stroke that it reaches.',
] as const

export function tennisGuide({ board, noCoach }: ViewOf<'tennis'>): Guide {
  const { die, shot, serve, roll, undo, again, hint, chanceBar, ...rest } = TENNIS_ACTIONS
  // Where the coach is off, its keys may be a backer's.
  const always = noCoach ? rest : { ...rest, hint, chanceBar }
  return board.held
    ? { topics: [HELD_DICE, ...TOPICS], actions: { again, die, ...always } }
    : { topics: TOPICS, actions: { again, shot, serve, ...always, roll, undo } }
}

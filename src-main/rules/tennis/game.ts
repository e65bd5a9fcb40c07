import { replay, startMatch, toPlay } from './match'
import { tennisEntry, tennisSetup } from './record'
import { outcomeOf, scoreLine, standing } from './result'
import { viewOf } from './view'
import type { Game } from '../game'

export const tennis: Game<'tennis'> = {
  setup: tennisSetup,
  entry: tennisEntry,
  mode: ({ players }) => (players.length === 4 ? 'doubles' : 'singles'),
  start: (setup) => startMatch(setup),
  replay,
  giveUp: (match, seat) => replay(match, { retire: seat }),
  toPlay,
  view: viewOf,
  summary: scoreLine,
  outcome: outcomeOf,
  standing,
}

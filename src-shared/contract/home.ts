import type { PlayerRef } from '../club'
import type { Leaders, RunStanding, TennisStanding } from '../home'
import { nothing, reads } from './call'

export const homeCalls = {
  tennisStanding: reads(nothing).answers<TennisStanding>(),
  runStanding: reads(nothing).answers<RunStanding>(),
  /** The tables of what the club has lately played most. */
  leaders: reads(nothing).answers<Leaders[]>(),
  /** Whom to offer at a set-up that has never been used. */
  lastPlayer: reads(nothing).answers<PlayerRef | null>(),
}

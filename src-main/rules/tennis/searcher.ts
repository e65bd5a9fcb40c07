import type { Searcher } from '../game'
import { coach } from './coach'
import { replay, startMatch } from './match'

/** Apart from the rest of the game, whose file schemas are larger than all of this. */
export const searcher: Searcher<'tennis'> = {
  start: (setup) => startMatch(setup),
  replay,
  coach,
}

import type { Hint, Par, RunReview } from '../hero-run/coach'
import type { Advice, Review, WinChance } from '../tennis/coach'
import { nothing, reads, seat, writes } from './call'
import { at, game } from './play'

export const coachCalls = {
  /** These three mark the game as assisted. */
  tennisHint: writes(at).answers<Advice>(),
  winChance: writes(at).answers<WinChance>(),
  runHint: writes(at).answers<Hint>(),
  tennisReview: reads(game).answers<Review>(),
  runReview: reads(game).answers<RunReview>(),
  par: reads(game.extend({ seat })).answers<Par>(),
  /** Stops any search that is under way. */
  cancelSearch: reads(nothing).answers<void>(),
}

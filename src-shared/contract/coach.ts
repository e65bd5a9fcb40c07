import { z } from 'zod'
import type { Hint, Par, RunReview } from '../hero-run/coach'
import type { Advice, Review, WinChance } from '../tennis/coach'
import { nothing, reads, seat, writes } from './call'
import { at, game } from './play'

export const coachCalls = {
  /** These three mark the game as assisted. */
  tennisHint: writes(at).answers<Advice>(),
  winChance: writes(at).answers<WinChance>(),
  runHint: writes(at).answers<Hint>(),
  /** `quietly` shows no progress bar, for a screen that does not wait for the answer. */
  tennisReview: reads(game.extend({ quietly: z.boolean().optional() })).answers<Review>(),
  runReview: reads(game).answers<RunReview>(),
  par: reads(game.extend({ seat })).answers<Par>(),
  /** Stops any search that is under way, and lets its thread go. */
  cancelSearch: reads(nothing).answers<void>(),
}

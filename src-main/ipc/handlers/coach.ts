import type { coachCalls } from '#shared/contract/coach'
import { hint, par, review, winChance } from '../../club/records/coach'
import type { Handlers } from '../handler'

export const coachHandlers: Handlers<typeof coachCalls> = {
  tennisHint: (club, at) => hint(club, 'tennis', at),
  runHint: (club, at) => hint(club, 'hero-run', at),
  winChance,
  tennisReview: (club, input) => review(club, 'tennis', input),
  runReview: (club, input) => review(club, 'hero-run', input),
  par,
  cancelSearch: (club) => club.search.cancel(),
}

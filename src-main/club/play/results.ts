import { hash } from 'node:crypto'
import { contentOf } from '../../rules/content'
import type { Outcome } from '../../rules/outcome'
import { outcomeOf, type Played } from '../../rules/played'
import { removeFeats } from '../../store/records/feats'
import type { StoredGame } from '../../store/games/games'
import { closeLog, reopenLog } from '../../store/games/logs'
import { addRatings, removeRatings } from '../../store/records/ratings'
import type { Transaction } from '../../store/store'
import { tally } from '../../store/records/tallies'
import { isRanked, useUpDeal } from './deals'
import { gameById, loadPlayed } from './loaded-games'
import { enterFeats } from './trophies'

export const hashOf = (text: string) => hash('sha256', text, 'base64url')

/** Ends a game and enters it in the club's tables. */
export function enterResult(store: Transaction, id: number, played: Played, at: number): void {
  const outcome = outcomeOf(played)
  const fingerprint = hashOf(contentOf(played))
  closeLog(store, id, { log: JSON.stringify(played.entries), outcome, fingerprint, at })
  const game = gameById(store, id)
  tally(store, game, outcome, 1)
  enterFeats(store, game, played)
  if (game.rated) addRatings(store, game)
  if (!game.imported && isRanked(game, game.seats)) useUpDeal(store, game.seats)
}

/** Takes back the club's latest result, leaving the game in progress. */
export function withdrawResult(store: Transaction, game: StoredGame, played: Played): void {
  tally(store, game, outcomeOf(played), -1)
  removeFeats(store, game.id)
  if (game.rated) removeRatings(store, game)
  reopenLog(store, game.id)
}

/** Of a result that was typed in, the club's sums know only who won. */
const typedOutcome = ({ kind, seats }: StoredGame): Outcome =>
  seats.map(({ place }, seat) => {
    const side = kind === 'tennis' ? seat % 2 : undefined
    return { place: place!, gaveUp: false, side, die: 0, rolls: [] }
  })

/**
 * Takes a game out of the club's sums, makes a change to it, and puts it back. Ratings are left to
 * the caller, who may have more games to change first.
 */
export function retally(store: Transaction, id: number, change: () => void): void {
  const before = gameById(store, id)
  if (before.resultNo === null) return change()
  const played = !before.typed && loadPlayed(store, before)
  const outcome = played && outcomeOf(played)
  tally(store, before, outcome || typedOutcome(before), -1)
  removeFeats(store, id)
  change()
  const after = gameById(store, id)
  tally(store, after, outcome || typedOutcome(after), 1)
  if (played) enterFeats(store, after, played)
}

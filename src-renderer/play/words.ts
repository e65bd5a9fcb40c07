import type { GameInfo, GameView } from '#shared/games'
import { hostOf } from '#shared/tennis/tour'
import { partsOf } from './games'

/** Where leaving a game leads. */
export const wayOut = ({ event }: GameInfo) =>
  event ? { to: `/events/${event.id}`, name: 'Back to the event' } : { to: '/', name: 'Home' }

/** Who played, and once it is over who won: "Ann & Cy beat Bo & Di". */
export const headline = (game: GameInfo) => partsOf(game).headline(game)

const DAILY_BADGES = { counted: 'Daily', practice: 'Daily practice', late: 'Daily, too late' }

export function badgesOf(game: GameInfo): string[] {
  const badges = [
    game.voided && 'Void',
    game.event?.name,
    game.daily && DAILY_BADGES[game.uncounted ?? 'counted'],
    hostOf(game.seats) && 'Tour',
    game.typed && 'Typed in',
    game.rated && 'Rated',
    game.dice === 'real' && 'Real dice',
    game.assisted && 'Assisted',
    game.chosenSeed && 'Chosen seed',
    game.imported && 'Imported',
  ]
  return badges.filter((badge) => typeof badge === 'string')
}

/** The set-up page for the game that a lesson has taught. */
export function realGame(view: GameView): string {
  const query = new URLSearchParams(partsOf(view).lesson(view).setUp).toString()
  return `/new/${view.kind}${query && `?${query}`}`
}

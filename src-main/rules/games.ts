import type { EventTerms } from '#shared/events/event'
import { GAME_OF_MODE, type GameKind } from '#shared/games'
import type { Game } from './game'
import { heroRun } from './hero-run/game'
import { tennis } from './tennis/game'

export const GAMES: { readonly [Kind in GameKind]: Game<Kind> } = { tennis, 'hero-run': heroRun }

/** The only place that asks which game an event is played at. */
export function matchUnder(terms: EventTerms, round?: string) {
  const kind = GAME_OF_MODE[terms.mode]
  return { kind, ...(GAMES[kind] as Game<GameKind>).eventMatch(terms, round) }
}

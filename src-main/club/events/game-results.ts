import type { MatchResult } from '#shared/events/types'
import type { GameKind } from '#shared/games'
import type { Side } from '#shared/tennis/types'
import { GAMES } from '../../rules/games'
import { outcomeOf, type Played } from '../../rules/played'
import type { Outcome } from '../../rules/outcome'
import { leadsOf, type Leads } from '../../store/events/event-games'
import type { StoredGame } from '../../store/games/games'
import type { Transaction } from '../../store/store'
import { eventAt } from './catch-up'
import { mustBeOpen } from './fixtures'
import { perform } from './log'

/** Tells an event of a game's first move, which may be too late: it can sit unhit past a deadline. */
export function beginFixture(store: Transaction, game: StoredGame, at: number): void {
  if (game.eventId === null) return
  const event = eventAt(store, game.eventId, at)
  const { id: fixture } = mustBeOpen(event, game.fixture!)
  if (event.format.actions.begin) perform(store, event, 'begin', { fixture, at }, game.id)
}

/** Hands a finished game to its event, if it has one. */
export function enterEventGame<Kind extends GameKind>(
  store: Transaction,
  game: StoredGame,
  played: Played<Kind>,
  at: number,
): void {
  if (game.eventId === null) return
  const outcome = outcomeOf(played)
  const leads = leadsOf(store, game.id)
  const side = winningSide(game, outcome, leads)
  if (side === null) return

  const result: MatchResult = {
    winner: leads[side],
    how: 'played',
    ...GAMES[played.kind].counts(played.state, outcome, side),
    ...(outcome.some(({ gaveUp }) => gaveUp) && { gaveUp: true }),
  }
  const event = eventAt(store, game.eventId, at)
  perform(store, event, 'result', { fixture: game.fixture!, result, at }, game.id)
}

/** Null for a tied duel, which leaves its fixture open, to be played again on a new seed. */
function winningSide({ seats }: StoredGame, outcome: Outcome, [even, odd]: Leads): Side | null {
  if (outcome[0]!.place !== outcome[1]!.place) return outcome[0]!.place === 1 ? 0 : 1
  if (seats.some(({ level }) => !level)) return null
  // Two computers play any seed alike and would tie for ever, so the one seeded higher goes on.
  return even < odd ? 0 : 1
}

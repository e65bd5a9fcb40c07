import type { GameKind } from '#shared/games'
import { GAMES } from '../../rules/games'
import { logToSend } from '../../rules/played'
import type { WithSearch } from './search-jobs'
import type { LoadedGame } from './loaded-games'

/** In a game that uses the coach, has it prepare for a slow hint while the last move plays out. */
export function workAhead<Kind extends GameKind>(
  club: WithSearch,
  { game, played }: LoadedGame<Kind>,
): void {
  if (!game.assisted || !GAMES[played.kind].coach.workAhead?.(played.state)) return
  // If this is cancelled or fails, the hint does the work itself and reports what goes wrong.
  club.search.run('workAhead', logToSend(played)).catch(() => {})
}

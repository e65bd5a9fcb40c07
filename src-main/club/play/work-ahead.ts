import type { GameKind } from '#shared/games'
import { GAMES } from '../../rules/games'
import { logToSend } from '../../rules/played'
import type { WithSearch } from './search-jobs'
import type { LoadedGame } from './loaded-games'

/** Has the coach prepare for a slow hint while the last move plays out. */
export function workAhead<Kind extends GameKind>(
  club: WithSearch,
  { played }: LoadedGame<Kind>,
): void {
  if (!GAMES[played.kind].coach.workAhead?.(played.state)) return
  // If this is cancelled or fails, the hint does the work itself and reports what goes wrong.
  club.search.run('workAhead', logToSend(played)).catch(() => {})
}

import type { Input } from '#shared/contract'
import type { GameKind } from '#shared/games'
import { Refused, must } from '#shared/result'
import type { Context } from '../context'
import type { MoveOf } from '../../rules/game'
import { GAMES } from '../../rules/games'
import { scoreToKeep } from '../../rules/kept-score'
import { playThrough, seatToPlay } from '../../rules/played'
import { advanceGame, deleteGame } from '../../store/games/games'
import { dropEntriesFrom } from '../../store/games/logs'
import { commit, type Committing } from './commit'
import { withdrawResult } from './results'
import type { WithSearch } from './search-jobs'
import {
  hasStarted,
  liveGameAt,
  loadGame,
  gameAt,
  gameOfKind,
  type At,
  type LoadedGame,
} from './loaded-games'
import { viewOf, whyNoUndo } from './views'
import { workAhead } from './work-ahead'

/** Plays a person's move. */
export async function playMove<Kind extends GameKind>(
  club: Committing & WithSearch,
  kind: Kind,
  at: At,
  move: MoveOf<Kind>,
) {
  const live = liveGameAt(club.store, at)
  const seat = live.game.seats[seatToPlay(live.played) ?? -1]
  if (seat?.level) throw new Refused('not-allowed', `It is ${seat.name}'s turn`)
  const loaded = gameOfKind(kind, live)
  const view = await commit(
    club,
    loaded,
    must(GAMES[kind].play(loaded.played.state, move, loaded.game)),
  )
  workAhead(club, loaded)
  return view
}

const givingUp = <Kind extends GameKind>({ game, played }: LoadedGame<Kind>, seat: number) =>
  GAMES[played.kind].giveUp(played.state, seat, game)

export function giveUp(club: Committing, { seat, ...at }: Input<'giveUp'>) {
  const loaded = liveGameAt(club.store, at)
  const { game } = loaded
  // Otherwise a person losing to a computer could take the win by retiring it.
  if (game.seats[seat]?.level && game.seats.some(({ level }) => !level)) {
    throw new Refused('not-allowed', 'A computer player never gives up')
  }
  return commit(club, loaded, must(givingUp(loaded, seat)))
}

export function undoRoll(club: Committing, at: At) {
  const { store } = club
  const loaded = gameAt(club.store, at)
  const { game, played } = loaded
  const reason = whyNoUndo(store, loaded)
  if (reason) throw new Refused(game.dice === 'app' ? 'wrong-dice' : 'nothing-to-undo', reason)

  const before = playThrough(played.kind, played.setup, played.entries.slice(0, -1))
  store.transaction((store) => {
    club.beforeUndo(store, game, played, club.now())
    if (game.resultNo !== null) withdrawResult(store, game, played)
    dropEntriesFrom(store, game.id, before.entries.length)
    advanceGame(store, game.id, scoreToKeep(before), null)
  })
  return viewOf(club, loadGame(store, game.id))
}

export function discardGame(club: Context, at: At): void {
  const { game, played } = liveGameAt(club.store, at)
  if (!game.lesson && !game.imported && hasStarted(game, played)) {
    throw new Refused('not-allowed', 'This game has started, so someone must give it up')
  }
  deleteGame(club.store, game.id)
}

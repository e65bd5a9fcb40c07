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
  liveTableAt,
  openTable,
  tableAt,
  tableOfKind,
  type At,
  type Table,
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
  const live = liveTableAt(club.store, at)
  const seat = live.game.seats[seatToPlay(live.played) ?? -1]
  if (seat?.level) throw new Refused('not-allowed', `It is ${seat.name}'s turn`)
  const table = tableOfKind(kind, live)
  const view = await commit(
    club,
    table,
    must(GAMES[kind].play(table.played.state, move, table.game)),
  )
  workAhead(club, table)
  return view
}

const givingUp = <Kind extends GameKind>({ game, played }: Table<Kind>, seat: number) =>
  GAMES[played.kind].giveUp(played.state, seat, game)

export function giveUp(club: Committing, { seat, ...at }: Input<'giveUp'>) {
  const table = liveTableAt(club.store, at)
  const { game } = table
  // Otherwise a person losing to a computer could take the win by retiring it.
  if (game.seats[seat]?.level && game.seats.some(({ level }) => !level)) {
    throw new Refused('not-allowed', 'A computer player never gives up')
  }
  return commit(club, table, must(givingUp(table, seat)))
}

export function undoRoll(club: Context, at: At) {
  const { store } = club
  const table = tableAt(club.store, at)
  const { game, played } = table
  const reason = whyNoUndo(store, table)
  if (reason) throw new Refused(game.dice === 'app' ? 'wrong-dice' : 'nothing-to-undo', reason)

  const before = playThrough(played.kind, played.setup, played.entries.slice(0, -1))
  store.transaction((store) => {
    if (game.resultNo !== null) withdrawResult(store, game, played)
    dropEntriesFrom(store, game.id, before.entries.length)
    advanceGame(store, game.id, scoreToKeep(before), null)
  })
  return viewOf(club, openTable(store, game.id))
}

export function discardGame(club: Context, at: At): void {
  const { game, played } = liveTableAt(club.store, at)
  if (!game.lesson && !game.imported && hasStarted(game, played)) {
    throw new Refused('not-allowed', 'This game has started, so someone must give it up')
  }
  deleteGame(club.store, game.id)
}

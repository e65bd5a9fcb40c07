import type { Input } from '#shared/contract'
import type { GameKind } from '#shared/games'
import { Refused, must } from '#shared/result'
import type { Stroke } from '#shared/tennis/types'
import type { ClubHouse } from '../../club-house'
import { GAMES } from '../../rules/games'
import { playThrough, seatToPlay, summaryOf } from '../../rules/played'
import * as run from '../../rules/hero-run/run'
import { diceFrom } from '../../rules/dice'
import { advanceGame, deleteGame } from '../../store/games'
import { dropEntriesFrom } from '../../store/logs'
import * as match from '../../rules/tennis/match'
import { commit } from './commit'
import { withdrawResult } from './results'
import {
  hasStarted,
  liveTableAt,
  openTable,
  tableAt,
  tableOfKind,
  type At,
  type Table,
} from './tables'
import { viewOf, whyNoUndo } from './views'

/** The table, provided that it is a person's turn. */
function personsTable(club: ClubHouse, at: At): Table {
  const table = liveTableAt(club, at)
  const seat = table.game.seats[seatToPlay(table.played) ?? -1]
  if (seat?.level) throw new Refused('not-allowed', `It is ${seat.name}'s turn`)
  return table
}

export function rollStroke(club: ClubHouse, table: Table<'tennis'>, stroke: Stroke) {
  const dice = diceFrom(table.game.generator!)
  const step = must(match.apply(table.played.state, stroke, dice))
  return commit(club, table, step, dice.save())
}

export function playStroke(club: ClubHouse, { stroke, roll, ...at }: Input<'playStroke'>) {
  const table = tableOfKind('tennis', personsTable(club, at))
  if (table.game.dice === 'app') {
    if (roll !== undefined) throw new Refused('wrong-dice', 'The app rolls the dice in this match')
    return rollStroke(club, table, stroke)
  }
  if (roll === undefined)
    throw new Refused('wrong-dice', 'This match is played with real dice: give the number rolled')
  return commit(club, table, must(match.replay(table.played.state, { ...stroke, roll })))
}

export function playRun(club: ClubHouse, { move, ...at }: Input<'playRun'>) {
  const table = tableOfKind('hero-run', personsTable(club, at))
  return commit(club, table, must(run.apply(table.played.state, move, table.game.seed!)))
}

const givingUp = <Kind extends GameKind>({ game, played }: Table<Kind>, seat: number) =>
  GAMES[played.kind].giveUp(played.state, seat, game.seed ?? '')

export function giveUp(club: ClubHouse, { seat, ...at }: Input<'giveUp'>) {
  const table = liveTableAt(club, at)
  const { game } = table
  // Otherwise a person losing to a computer could take the win by retiring it.
  if (game.seats[seat]?.level && game.seats.some(({ level }) => !level)) {
    throw new Refused('not-allowed', 'A computer player never gives up')
  }
  return commit(club, table, must(givingUp(table, seat)))
}

export function undoRoll(club: ClubHouse, at: At) {
  const { store } = club
  const table = tableAt(club, at)
  const { game, played } = table
  const reason = whyNoUndo(store, table)
  if (reason) throw new Refused(game.dice === 'app' ? 'wrong-dice' : 'nothing-to-undo', reason)

  const before = playThrough(played.kind, played.setup, played.entries.slice(0, -1))
  store.transaction(() => {
    if (game.resultNo !== null) withdrawResult(store, game, played)
    dropEntriesFrom(store, game.id, before.entries.length)
    advanceGame(store, game.id, summaryOf(before), null)
  })
  return viewOf(club, openTable(club, game.id))
}

export function discardGame(club: ClubHouse, at: At): void {
  const { game, played } = liveTableAt(club, at)
  if (!game.lesson && !game.imported && hasStarted(game, played)) {
    throw new Refused('not-allowed', 'This game has started, so someone must give it up')
  }
  deleteGame(club.store, game.id)
  club.atHand.delete(game.id)
}

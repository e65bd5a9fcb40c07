import { z } from 'zod'
import { GAME_KINDS, type GameInfo, type GameView } from '../games'
import type { PlayedRound } from '../hero-run/types'
import { day, id, reads, seat, text, writes } from './call'
import { game } from './play'

const historyFilter = z.strictObject({
  kind: z.enum(GAME_KINDS).optional(),
  player: id.optional(),
  from: day.optional(),
  to: day.optional(),
})

export type HistoryFilter = z.infer<typeof historyFilter>

export interface HistoryPage {
  readonly games: readonly GameInfo[]
  readonly more: boolean
}

/** A game in the club, or one of those in the files that were last opened. */
const source = z.union([game, z.strictObject({ opened: z.int().min(0) })])

export type ReplaySource = z.infer<typeof source>

export interface Frame {
  readonly view: GameView
  /** How many moves the whole game has. */
  readonly length: number
}

/** With no name, the seat goes to a guest. */
const move = z.strictObject({ seat, name: text.nullable() })

export const historyCalls = {
  /** A page of finished games, newest first, from after the given one. */
  history: reads(historyFilter.extend({ after: id.optional() })).answers<HistoryPage>(),
  /** The game as it stood after a number of moves. */
  replayFrame: reads(z.strictObject({ source, move: z.int().min(0) })).answers<Frame>(),
  runRounds: reads(game).answers<readonly PlayedRound[]>(),
  /** For a game of an event, it asks for confirmation just as `voidResult` does. */
  voidGame: writes(
    game.extend({ voided: z.boolean(), confirmed: z.boolean().optional() }),
  ).answers<void>(),
  /** Gives a seat of a finished game to someone else. An event's games are refused. */
  moveSeat: writes(game.extend(move.shape)).answers<void>(),
  /** The same for several at once, so that two can change places: all or none. */
  moveSeats: writes(game.extend({ seats: z.array(move).max(4) })).answers<void>(),
}

import type { Input } from '#shared/contract'
import type { Frame, HistoryPage } from '#shared/contract/history'
import type { GameInfo, GamePage } from '#shared/games'
import { Refused } from '#shared/result'
import type { Context } from '../context'
import { whyNoRestore } from '../events/amend'
import { loadEvent } from '../events/event'
import { isSealed, isWatchable, mustBeWatchable } from '../play/daily-seal'
import { ratingsIn } from '../play/earned'
import { playEntry, playThrough, type GameLog } from '../../rules/played'
import { gameById, loadGame, type LoadedGame } from '../play/loaded-games'
import { frameOf, infoOf, viewOf } from '../play/views'
import { historyIds } from '../../store/games/history'
import { friendlyForm } from './friendlies'

const PAGE = 50

export function history(
  { store, now }: Context,
  { after, ...filter }: Input<'history'>,
): HistoryPage {
  const last =
    after === undefined ? null : { id: after, endedAt: gameById(store, after).endedAt ?? 0 }
  const ids = historyIds(store, filter, last, PAGE + 1)
  return {
    games: ids.slice(0, PAGE).map((id) => infoOf(gameById(store, id), now())),
    more: ids.length > PAGE,
  }
}

export function gamePage(club: Context, { game: id, fromEndCard }: Input<'gamePage'>): GamePage {
  const { store, now } = club
  const game = gameById(store, id)
  const { typed, voided, eventId } = game
  const open = fromEndCard ? isWatchable(store, game, now()) : !isSealed(game, now())
  return {
    game: infoOf(game, now()),
    view: open && !typed ? viewOf(club, loadGame(store, id), [], ratingsIn(store, game)) : null,
    noRestore: voided && eventId !== null ? whyNoRestore(loadEvent(store, eventId), game) : null,
    friendly: friendlyForm(game),
  }
}

/** A game that may be looked at: not someone else's finished attempt at today's daily run. */
export function unsealedGame(club: Context, id: number): LoadedGame {
  const loaded = loadGame(club.store, id)
  mustBeWatchable(club.store, loaded.game, club.now())
  return loaded
}

export function finishedGame(club: Context, id: number): LoadedGame {
  const loaded = unsealedGame(club, id)
  if (loaded.game.resultNo === null) throw new Refused('not-allowed', 'This game is not over yet')
  return loaded
}

export function frameAt(info: GameInfo, { kind, setup, entries }: GameLog, move: number): Frame {
  if (move > entries.length)
    throw new Refused('not-found', `The game has only ${entries.length} moves`)
  const played = playThrough(kind, setup, entries.slice(0, Math.max(0, move - 1)))
  const cues = move > 0 ? playEntry(played, entries[move - 1]!).cues : []
  return { view: frameOf(info, played, cues), length: entries.length }
}

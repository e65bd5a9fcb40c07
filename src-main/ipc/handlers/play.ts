import type { playCalls } from '#shared/contract/play'
import { playComputer } from '../../play/computers'
import { nameGuest } from '../../play/guests'
import { startLesson } from '../../play/lessons'
import { discardGame, giveUp, playRun, playStroke, undoRoll } from '../../play/moves'
import { catalogue, rematch, startDaily, startRun, startTennis } from '../../play/start'
import { gameById } from '../../play/tables'
import { infoOf, viewOf } from '../../play/views'
import { unsealedTable } from '../../services/history'
import { unfinishedIds } from '../../store/games'
import type { Handlers } from '../handler'

export const playHandlers: Handlers<typeof playCalls> = {
  catalogue,
  startTennis,
  startRun,
  startDaily,
  startLesson,
  rematch,
  unfinishedGames: ({ store, now }) =>
    unfinishedIds(store).map((id) => infoOf(gameById(store, id), now())),
  openGame: (club, { game }) => viewOf(club, unsealedTable(club, game)),
  playStroke,
  playRun,
  playComputer,
  undoRoll,
  giveUp,
  discardGame,
  nameGuest,
}

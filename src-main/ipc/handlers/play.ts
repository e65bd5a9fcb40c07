import type { playCalls } from '#shared/contract/play'
import { playComputer } from '../../club/play/computers'
import { startLesson } from '../../club/play/lessons'
import { discardGame, giveUp, playMove, undoRoll } from '../../club/play/moves'
import { swapPartners } from '../../club/play/partners'
import { playComputers } from '../../club/play/play-out'
import {
  catalogue,
  rematch,
  startDaily,
  startRun,
  startTennis,
  whyNotSeedAgain,
} from '../../club/play/start'
import { gameById } from '../../club/play/loaded-games'
import { infoOf, viewOf } from '../../club/play/views'
import { unsealedGame } from '../../club/records/history'
import { unfinishedCount, unfinishedIds } from '../../store/games/games'
import type { Handlers } from '../handler'

export const playHandlers: Handlers<typeof playCalls> = {
  catalogue,
  startTennis,
  startRun,
  startDaily,
  startLesson,
  rematch,
  whyNotSeedAgain,
  swapPartners,
  unfinishedGames: ({ store, now }, input) =>
    unfinishedIds(store, input?.most).map((id) => infoOf(gameById(store, id), now())),
  unfinishedCount: ({ store }) => unfinishedCount(store),
  openGame: (club, { game }) => viewOf(club, unsealedGame(club, game)),
  playStroke: (club, { stroke, roll, ...at }) =>
    playMove(club, 'tennis', at, { ...stroke, given: roll }),
  playRun: (club, { move, ...at }) => playMove(club, 'hero-run', at, move),
  playComputer,
  playComputers,
  undoRoll,
  giveUp,
  discardGame,
}

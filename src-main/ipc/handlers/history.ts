import type { historyCalls } from '#shared/contract/history'
import { roundsOf } from '../../rules/hero-run/rounds'
import { gameOfKind } from '../../club/play/loaded-games'
import { infoOf } from '../../club/play/views'
import { finishedGame, frameAt, history } from '../../club/records/history'
import type { Handlers } from '../handler'

export const historyHandlers: Handlers<typeof historyCalls> = {
  history,
  replayFrame(club, { source, move }) {
    if ('opened' in source) {
      const { info, log } = club.pendingImport.game(source.opened)
      return frameAt(info, log, move)
    }
    const { game, played } = finishedGame(club, source.game)
    return frameAt(infoOf(game, club.now()), played, move)
  },
  runRounds(club, { game }) {
    const { setup, entries } = gameOfKind('hero-run', finishedGame(club, game)).played
    return roundsOf(setup, entries)
  },
  voidGame: (club, input) => club.bulk.run('voidGame', { ...input, at: club.now() }),
  moveSeat: (club, { game, ...move }) =>
    club.bulk.run('moveSeats', { game, seats: [move], at: club.now() }),
  moveSeats: (club, input) => club.bulk.run('moveSeats', { ...input, at: club.now() }),
}

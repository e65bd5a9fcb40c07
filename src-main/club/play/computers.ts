import type { GameKind } from '#shared/games'
import { Refused, must } from '#shared/result'
import type { MoveOf } from '../../rules/game'
import { GAMES } from '../../rules/games'
import { logToSend } from '../../rules/played'
import type { WithEntropy, WithProgress } from '../context'
import { commit, type Committing } from './commit'
import type { WithSearch } from './search-jobs'
import { computerToPlay, liveGameAt, type At, type LoadedGame } from './loaded-games'
import { workAhead } from './work-ahead'

const stepAt = <Kind extends GameKind>({ game, played }: LoadedGame<Kind>, move: MoveOf<Kind>) =>
  must(GAMES[played.kind].play(played.state, move, game))

/** Plays one move for the computer whose turn it is. It is shown the log, never the dice to come. */
export async function playComputer(
  club: Committing & WithEntropy & WithProgress & WithSearch,
  at: At,
) {
  const loaded = liveGameAt(club.store, at)
  const { played } = loaded
  const computer = computerToPlay(loaded)
  if (!computer) throw new Refused('not-allowed', "It is not a computer's turn")

  const job = { log: logToSend(played), computer, ownSeed: club.entropy() }
  const [move, ...rest] =
    played.plan ??
    (await club.search.run('computerMoves', job, club.progress('The computer is warming up')))
  const view = await commit(club, loaded, stepAt(loaded, move!))
  if (rest.length > 0) played.plan = rest
  workAhead(club, loaded)
  return view
}

import type { GameKind } from '#shared/games'
import { Refused, must } from '#shared/result'
import type { MoveOf } from '../../rules/game'
import { GAMES } from '../../rules/games'
import { logToSend } from '../../rules/played'
import type { WithEntropy, WithProgress } from '../context'
import { commit, type Committing } from './commit'
import type { WithSearch } from './search-jobs'
import { computerToPlay, liveTableAt, type At, type Table } from './tables'
import { workAhead } from './work-ahead'

/** What a computer means to do from a state, having worked out several moves at once. */
const plans = new WeakMap<object, readonly MoveOf<GameKind>[]>()

const stepAt = <Kind extends GameKind>({ game, played }: Table<Kind>, move: MoveOf<Kind>) =>
  must(GAMES[played.kind].play(played.state, move, game))

/** Plays one move for the computer whose turn it is. It is shown the log, never the dice to come. */
export async function playComputer(
  club: Committing & WithEntropy & WithProgress & WithSearch,
  at: At,
) {
  const table = liveTableAt(club.store, at)
  const { played } = table
  const computer = computerToPlay(table)
  if (!computer) throw new Refused('not-allowed', "It is not a computer's turn")

  const job = { log: logToSend(played), computer, ownSeed: club.entropy() }
  const [move, ...rest] =
    plans.get(played.state) ??
    (await club.search.run('computerMoves', job, club.progress('The computer is warming up')))
  const step = stepAt(table, move!)
  if (rest.length > 0) plans.set(step.state, rest)
  const view = await commit(club, table, step)
  workAhead(club, table)
  return view
}

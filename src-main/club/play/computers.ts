import type { RunMove } from '#shared/hero-run/types'
import { Refused, must } from '#shared/result'
import type { ClubHouse } from '../../club-house'
import { seatToPlay } from '../../rules/played'
import { apply, type Run } from '../../rules/hero-run/run'
import { commit } from './commit'
import { rollStroke } from './moves'
import { liveTableAt, tableOfKind, type At } from './tables'

/** What a computer means to do from a position, having worked out its whole round at once. */
const plans = new WeakMap<Run, readonly RunMove[]>()

/** Plays one move for the computer whose turn it is. It is shown the rules' state, never the dice. */
export async function playComputer(club: ClubHouse, at: At) {
  const table = liveTableAt(club, at)
  const level = table.game.seats[seatToPlay(table.played) ?? -1]?.level
  if (!level) throw new Refused('not-allowed', "It is not a computer's turn")

  if (table.game.kind === 'tennis') {
    const match = tableOfKind('tennis', table)
    const job = {
      match: match.played.state,
      level,
      whim: club.entropy(),
    }
    const stroke = await club.search.run(
      'chooseStroke',
      job,
      club.progress('The computer is warming up'),
    )
    return rollStroke(club, match, stroke)
  }

  const run = tableOfKind('hero-run', table)
  const { setup, entries, state } = run.played
  const [move, ...rest] =
    plans.get(state) ?? (await club.search.run('computerMoves', { setup, entries }))
  const step = must(apply(state, move!, run.game.seed!))
  if (rest.length > 0) plans.set(step.state, rest)
  return commit(club, run, step)
}

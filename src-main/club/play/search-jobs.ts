import type { GameKind } from '#shared/games'
import type { OnProgress } from '#shared/progress'
import { must } from '#shared/result'
import { seededDice } from '../../rules/dice'
import type { ComputerSeat, SetupOf } from '../../rules/game'
import { GAMES } from '../../rules/games'
import { par } from '../../rules/hero-run/solver'
import { playThrough, type GameLog } from '../../rules/played'
import { winChance } from '../../rules/tennis/solver'
import type { Runner } from '../../threads/runner'

const stateAfter = <Kind extends GameKind>({ kind, setup, entries }: GameLog<Kind>) =>
  playThrough(kind, setup, entries).state

export const searchJobs = {
  hint: <Kind extends GameKind>(log: GameLog<Kind>, onProgress: OnProgress) =>
    must(GAMES[log.kind].coach.hint(stateAfter(log), onProgress)),

  workAhead: <Kind extends GameKind>(log: GameLog<Kind>) =>
    GAMES[log.kind].coach.workAhead?.(stateAfter(log))?.(),

  review: <Kind extends GameKind>(
    { kind, setup, entries }: GameLog<Kind>,
    onProgress: OnProgress,
  ) => GAMES[kind].coach.review(setup, entries, onProgress),

  computerMoves: <Kind extends GameKind>(
    { log, computer, ownSeed }: { log: GameLog<Kind>; computer: ComputerSeat; ownSeed: string },
    onProgress: OnProgress,
  ) =>
    GAMES[log.kind].coach.computerMoves(stateAfter(log), computer, seededDice(ownSeed), onProgress),

  winChance: (log: GameLog<'tennis'>, onProgress: OnProgress) =>
    winChance(stateAfter(log), onProgress),

  par: (job: { setup: SetupOf<'hero-run'>; seed: string }, onProgress: OnProgress) =>
    par(job.setup, job.seed, onProgress),
}

export interface WithSearch {
  /** The thread for the coach and the computer players. */
  readonly search: Runner<typeof searchJobs>
}

import type { GameKind } from '#shared/games'
import type { OnProgress } from '#shared/progress'
import { must } from '#shared/result'
import type { SeatedRivals } from '#shared/tennis/tour'
import { seededDice } from '../../rules/dice'
import type { ComputerSeat, SetupOf } from '../../rules/game'
import { GAMES } from '../../rules/games'
import { par } from '../../rules/hero-run/solver'
import { playThrough, type GameLog } from '../../rules/played'
import { winChance } from '../../rules/tennis/solver'
import { knownHabits } from '../../rules/tennis/tour/editions'
import type { Runner } from '../../threads/runner'

/** What the coach is told of a game. */
export type Briefing<Kind extends GameKind> = GameLog<Kind> & { readonly rivals: SeatedRivals }

const stateAfter = <Kind extends GameKind>({ kind, setup, entries }: GameLog<Kind>) =>
  playThrough(kind, setup, entries).state

export const searchJobs = {
  hint: <Kind extends GameKind>(log: Briefing<Kind>, onProgress: OnProgress) =>
    must(GAMES[log.kind].coach.hint(stateAfter(log), onProgress, log.rivals)),

  workAhead: <Kind extends GameKind>(log: GameLog<Kind>) =>
    GAMES[log.kind].coach.workAhead?.(stateAfter(log))?.(),

  review: <Kind extends GameKind>(
    { kind, setup, entries, rivals }: Briefing<Kind>,
    onProgress: OnProgress,
  ) => GAMES[kind].coach.review(setup, entries, onProgress, rivals),

  computerMoves: <Kind extends GameKind>(
    { log, computer, ownSeed }: { log: GameLog<Kind>; computer: ComputerSeat; ownSeed: string },
    onProgress: OnProgress,
  ) =>
    GAMES[log.kind].coach.computerMoves(stateAfter(log), computer, seededDice(ownSeed), onProgress),

  winChance: (log: Briefing<'tennis'>, onProgress: OnProgress) =>
    winChance(stateAfter(log), onProgress, knownHabits(log.rivals)),

  par: (job: { setup: SetupOf<'hero-run'>; seed: string }, onProgress: OnProgress) =>
    par(job.setup, job.seed, onProgress),
}

export interface WithSearch {
  /** The thread for the coach and the computer players. */
  readonly search: Runner<typeof searchJobs>
}

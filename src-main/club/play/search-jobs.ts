import type { RunEntry, RunSetup } from '#shared/hero-run/types'
import type { Level } from '#shared/tennis/coach'
import type { TennisEntry, TennisSetup } from '#shared/tennis/types'
import { playThrough } from '../../rules/played'
import { computerMoves, hintFor, par, reviewRun } from '../../rules/hero-run/solver'
import { seededDice } from '../../rules/dice'
import { chooseStroke } from '../../rules/tennis/computer'
import type { Match } from '../../rules/tennis/match'
import { review } from '../../rules/tennis/review'
import { advise, winChance } from '../../rules/tennis/solver'
import type { Progress } from '../../threads/runner'

/** A run is sent as its log, because its state has an undo trail too deep to copy to a thread. */
interface RunLog {
  readonly setup: RunSetup
  readonly entries: readonly RunEntry[]
}

const runAfter = ({ setup, entries }: RunLog) => playThrough('hero-run', setup, entries).state

export const searchJobs = {
  advise,
  winChance,
  chooseStroke: (job: { match: Match; level: Level; whim: string }, onProgress: Progress) =>
    chooseStroke(job.match, job.level, seededDice(job.whim), onProgress),
  review: (job: { setup: TennisSetup; entries: TennisEntry[] }, onProgress: Progress) =>
    review(job.setup, job.entries, onProgress),

  hintFor: (log: RunLog) => hintFor(runAfter(log)),
  computerMoves: (log: RunLog) => computerMoves(runAfter(log)),
  reviewRun: (job: RunLog, onProgress: Progress) => reviewRun(job.setup, job.entries, onProgress),
  par: (job: { setup: RunSetup; seed: string }, onProgress: Progress) =>
    par(job.setup, job.seed, onProgress),
}

export type SearchJobs = typeof searchJobs

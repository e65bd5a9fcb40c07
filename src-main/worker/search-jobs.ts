import type { RunEntry, RunSetup } from '#shared/hero-run/types'
import type { Level } from '#shared/tennis/coach'
import type { TennisEntry, TennisSetup } from '#shared/tennis/types'
import type { Run } from '../hero-run/run'
import { computerMoves, hintFor, par, reviewRun } from '../hero-run/solver'
import { seededDice } from '../rules/dice'
import { chooseStroke } from '../tennis/computer'
import type { Match } from '../tennis/match'
import { review } from '../tennis/review'
import { advise, winChance } from '../tennis/solver'
import type { Progress } from './runner'

export const searchJobs = {
  advise,
  winChance,
  chooseStroke: (job: { match: Match; level: Level; whim: string }) =>
    chooseStroke(job.match, job.level, seededDice(job.whim)),
  review: (job: { setup: TennisSetup; entries: TennisEntry[] }, onProgress: Progress) =>
    review(job.setup, job.entries, onProgress),

  hintFor,
  computerMoves: (run: Run) => computerMoves(run),
  reviewRun: (job: { setup: RunSetup; entries: RunEntry[] }, onProgress: Progress) =>
    reviewRun(job.setup, job.entries, onProgress),
  par: (job: { setup: RunSetup; seed: string }, onProgress: Progress) =>
    par(job.setup, job.seed, onProgress),
}

export type SearchJobs = typeof searchJobs

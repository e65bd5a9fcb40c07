import type { z } from 'zod'
import type { GameKind, Mode, Screens } from '#shared/games'
import type { RunEntry, RunSetup } from '#shared/hero-run/types'
import type { Result } from '#shared/result'
import type { TennisEntry, TennisSetup } from '#shared/tennis/types'
import type { Run } from './hero-run/run'
import type { Outcome } from './outcome'
import type { Step } from './step'
import type { Match } from './tennis/match'

interface Parts {
  tennis: { setup: TennisSetup; state: Match; entry: TennisEntry }
  'hero-run': { setup: RunSetup; state: Run; entry: RunEntry }
}

export type SetupOf<Kind extends GameKind> = Parts[Kind]['setup']
export type StateOf<Kind extends GameKind> = Parts[Kind]['state']
export type EntryOf<Kind extends GameKind> = Parts[Kind]['entry']
export type EventOf<Kind extends GameKind> = Screens[Kind]['event']
export type StepOf<Kind extends GameKind> = Step<StateOf<Kind>, EntryOf<Kind>, EventOf<Kind>>

/** All that play, history, files and the club know of a game. `events` is everything so far. */
export interface Game<Kind extends GameKind> {
  /** How its setup and its moves are read from a file. */
  readonly setup: z.ZodType<SetupOf<Kind>>
  readonly entry: z.ZodType<EntryOf<Kind>>
  mode(setup: SetupOf<Kind>): Mode
  start(setup: SetupOf<Kind>): StateOf<Kind>
  replay(state: StateOf<Kind>, entry: EntryOf<Kind>): Result<StepOf<Kind>>
  giveUp(state: StateOf<Kind>, seat: number, seed: string): Result<StepOf<Kind>>
  /** Null once the game is over. */
  toPlay(state: StateOf<Kind>): number | null
  view(state: StateOf<Kind>, events: readonly EventOf<Kind>[]): Screens[Kind]['board']
  summary(state: StateOf<Kind>, events: readonly EventOf<Kind>[]): string
  outcome(
    state: StateOf<Kind>,
    events: readonly EventOf<Kind>[],
    entries: readonly EntryOf<Kind>[],
  ): Outcome
  /** What the `replay` command prints. */
  standing(state: StateOf<Kind>): object
}

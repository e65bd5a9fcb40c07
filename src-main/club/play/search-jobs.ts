import type { GameKind } from '#shared/games'
import type { OnProgress } from '#shared/progress'
import { must } from '#shared/result'
import type { SeatedRivals } from '#shared/tennis/tour'
import { seededDice } from '../../rules/dice'
import type { ComputerSeat, SetupOf } from '../../rules/game'
import type { GameLog } from '../../rules/played'
import { SEARCHERS } from '../../rules/searchers'
import type { Runner } from '../../threads/runner'

/** What the coach is told of a game. */
export type Briefing<Kind extends GameKind> = GameLog<Kind> & { readonly rivals: SeatedRivals }

async function open<Kind extends GameKind>({ kind, setup, entries }: GameLog<Kind>) {
  const { start, replay, coach } = await SEARCHERS[kind]()
  const state = entries.reduce((before, entry) => must(replay(before, entry)).state, start(setup))
  return { coach, state }
}

export const searchJobs = {
  async hint<Kind extends GameKind>(log: Briefing<Kind>, onProgress: OnProgress) {
    const { coach, state } = await open(log)
    return must(coach.hint(state, onProgress, log.rivals))
  },

  async workAhead<Kind extends GameKind>(log: GameLog<Kind>) {
    const { coach, state } = await open(log)
    coach.workAhead?.(state)?.()
  },

  async review<Kind extends GameKind>(log: Briefing<Kind>, onProgress: OnProgress) {
    const { coach } = await SEARCHERS[log.kind]()
    return coach.review(log.setup, log.entries, onProgress, log.rivals)
  },

  async computerMoves<Kind extends GameKind>(
    { log, computer, ownSeed }: { log: GameLog<Kind>; computer: ComputerSeat; ownSeed: string },
    onProgress: OnProgress,
  ) {
    const { coach, state } = await open(log)
    return coach.computerMoves(state, computer, seededDice(ownSeed), onProgress)
  },

  async winChance(log: Briefing<'tennis'>, onProgress: OnProgress) {
    const { winChance } = await import('../../rules/tennis/solver')
    const { knownHabits } = await import('../../rules/tennis/tour/editions')
    return winChance((await open(log)).state, onProgress, knownHabits(log.rivals))
  },

  async par(job: { setup: SetupOf<'hero-run'>; seed: string }, onProgress: OnProgress) {
    const { par } = await import('../../rules/hero-run/solver')
    return par(job.setup, job.seed, onProgress)
  },
}

export interface WithSearch {
  /** The thread for the coach and the computer players. */
  readonly search: Runner<typeof searchJobs>
}

import { DEFAULT_REACH, type Challenge, type LadderSettings } from '#shared/events/ladder'
import type { EntrantId } from '#shared/events/types'

export const DAY = 24 * 60 * 60 * 1000

export interface Ladder {
  readonly settings: LadderSettings & { readonly reach: number }
  /** From the top down. */
  rungs: readonly EntrantId[]
  away: readonly EntrantId[]
  /** Every challenge as it was made, in the order of their numbers. */
  readonly made: Challenge[]
  open: readonly Challenge[]
  readonly records: Map<EntrantId, { won: number; lost: number }>
  /** By `pairKey`, when two members last had a challenge decided. */
  readonly lastMet: Map<string, number>
  /** Those who have left and not returned, each with the id of the entry by which they left. */
  readonly left: Map<EntrantId, number>
  /** The rungs after each change to them. */
  readonly history: { readonly at: number; readonly rungs: readonly EntrantId[] }[]
  endedAt: number | null
  /** The challenges that were open at the end. */
  putBy: readonly Challenge[]
}

export function startLadder(settings: LadderSettings): Ladder {
  return {
    settings: { ...settings, reach: settings.reach ?? DEFAULT_REACH },
    rungs: [],
    away: [],
    made: [],
    open: [],
    records: new Map(),
    lastMet: new Map(),
    left: new Map(),
    history: [],
    endedAt: null,
    putBy: [],
  }
}

export const pairKey = (one: EntrantId, other: EntrantId) => [one, other].sort().join()

export const recordOf = ({ records }: Ladder, entrant: EntrantId) =>
  records.get(entrant) ?? { won: 0, lost: 0 }

export const involves = (challenge: Challenge, entrant: EntrantId) =>
  challenge.challenger === entrant || challenge.defender === entrant

export function challengeOf(ladder: Ladder, entrant: EntrantId): Challenge | undefined {
  return ladder.open.find((challenge) => involves(challenge, entrant))
}

export function openChallenge(ladder: Ladder, number: number): Challenge | undefined {
  return ladder.open.find((challenge) => challenge.number === number)
}

/** Whoever holds the top rung once the season has ended. */
export function champion({ endedAt, rungs }: Ladder): EntrantId | null {
  return endedAt === null ? null : (rungs[0] ?? null)
}

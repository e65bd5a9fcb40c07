import type { Entry, EntrantId, Logged, MatchResult, Merged } from '#shared/events/types'
import { refuse, type Result } from '#shared/result'
import type { Action, Actions, EventFormat, Report } from './format'

// An event is stored as a log of entries. To "fold" the log is to hand its entries to the event's
// format, oldest first, which builds the present state from them: the rungs, the bracket or the table.
// Corrections and replacements are dealt with here, so that no format has to know of them.

/** Gives the earlier entry `of` another result. Voiding the correction brings the old one back. */
export interface Correction extends Entry {
  readonly type: 'correction'
  readonly of: number
  readonly result: MatchResult
  /** The later results that were voided because of it. */
  readonly fell: readonly number[]
}

/** Someone took over a member's place. The entrant is the same, so no format need know of it. */
export interface Replacement extends Entry {
  readonly type: 'replacement'
  readonly entrant: EntrantId
  readonly member: number
  /** The name of whoever had the place before. */
  readonly was: string
}

/** An event's log, and the state that it comes to. Only the format can read `setup` and `state`. */
export interface Folded {
  readonly format: EventFormat
  readonly setup: unknown
  readonly entered: readonly EntrantId[]
  readonly log: Logged[]
  readonly state: unknown
  /** Picked out of the log, oldest first. */
  readonly replacements: readonly Logged<Replacement>[]
}

/** A row of an event's Results: a result or a withdrawal, with its corrections applied. */
export type Line = Report & {
  readonly entry: Logged
  /** It counts: it is not void, and no change to an earlier result has done away with its match. */
  readonly stands: boolean
  /** Those that are not void, oldest first. */
  readonly corrections: readonly Logged<Correction>[]
}

const isCorrection = (entry: Logged): entry is Logged<Correction> => entry.type === 'correction'

const isReplacement = (entry: Logged): entry is Logged<Replacement> => entry.type === 'replacement'

const isMerge = (entry: Logged): entry is Logged<Merged> => entry.type === 'merge'

/** The entrant that this one has become by merges, which is itself if there were none. */
export const mergedInto = ({ log }: Folded, entrant: EntrantId): EntrantId =>
  log.filter(isMerge).reduce((now, one) => (one.entrant === now && one.into) || now, entrant)

/** Whether an entrant can be forgotten. One that another was merged into stands for both. */
export const leftNoTrace = ({ format, state, log }: Folded, entrant: EntrantId) =>
  format.leftNoTrace?.(state, entrant) === true &&
  !log.some((entry) => isMerge(entry) && entry.into === entrant)

/**
 * The format's own entries, each as it was stored (`entry`) and as its last correction has it
 * (`read`). The newest come first, so that a reader of the latest results can stop early.
 */
function* corrected({ format, log }: Pick<Folded, 'format' | 'log'>) {
  const byEntry = new Map<number, Logged<Correction>[]>()
  for (let index = log.length - 1; index >= 0; index--) {
    const entry = log[index]!
    if (isCorrection(entry)) {
      if (!entry.voided) byEntry.set(entry.of, [entry, ...(byEntry.get(entry.of) ?? [])])
    } else if (!isReplacement(entry)) {
      const corrections = byEntry.get(entry.id) ?? []
      const last = corrections.at(-1)
      const read = last ? { ...entry, ...format.withResult(entry, last.result) } : entry
      yield { entry, read, corrections }
    }
  }
}

export function foldLog(
  { format, setup, entered }: Pick<Folded, 'format' | 'setup' | 'entered'>,
  log: Logged[],
): Folded {
  const state = format.start(setup, entered)
  for (const { read } of [...corrected({ format, log })].reverse()) format.take(state, read)
  return { format, setup, entered, log, state, replacements: log.filter(isReplacement) }
}

/** Adds one of the format's own entries to the log and the state, without folding again. */
export function append({ format, log, state }: Folded, entry: Logged): void {
  log.push(entry)
  format.take(state, entry)
}

/** The entries that an action would add to the log. */
export function entriesFor<Name extends keyof Actions>(
  { format, state }: Folded,
  name: Name,
  action: Action<Name>,
): Result<Entry[]> {
  return format.actions[name]?.(state, action) ?? NOT_IN_FORMAT
}

export const NOT_IN_FORMAT = refuse('not-allowed', 'That cannot be done in this kind of event')

/** Newest first, void ones included. */
export function* latestLines(folded: Folded): Generator<Line> {
  const { format, state } = folded
  for (const { entry, read, corrections } of corrected(folded)) {
    const report = format.report(state, read)
    if (!report) continue
    const stands = !entry.voided && (format.fits?.(state, read) ?? true)
    yield { ...report, entry, corrections, stands }
  }
}

/** Oldest first. */
export const linesOf = (folded: Folded): Line[] => [...latestLines(folded)].reverse()

/** The replacements of a line's entrants that came after it, oldest first. */
export function replacedSince({ replacements }: Folded, line: Line): Replacement[] {
  const entrants = 'withdrew' in line ? [line.withdrew] : line.fixture.sides.flat()
  return replacements.filter(({ id, entrant }) => id > line.entry.id && entrants.includes(entrant))
}

/** A corrected line's result as it was first entered, and after each correction. */
export function versionsOf({ format, state }: Folded, { entry, corrections }: Line) {
  const first = format.report(state, entry)
  if (!first || !('result' in first)) return []
  return [{ ...entry, result: first.result }, ...corrections]
}

/** The id of the game in which a result was played. Null once it is corrected to the other winner. */
export function gameOf(folded: Folded, line: Line): number | null {
  if (!('result' in line) || line.corrections.length === 0) return line.entry.gameId
  const agreeing = versionsOf(folded, line).findLast(
    ({ gameId, result }) => gameId !== null && result.winner === line.result.winner,
  )
  return agreeing?.gameId ?? null
}

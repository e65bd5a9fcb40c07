import type { Logged, MatchResult } from '#shared/events/types'
import { ok, refuse, type Result } from '#shared/result'
import {
  foldLog,
  linesOf,
  replacedSince,
  versionsOf,
  type Correction,
  type Folded,
  type Line,
} from './folded'

// Each of these gives the event as it would be after a change to its past, and leaves it untouched.

const DEPENDS = refuse('cannot-restore', 'That result depends on an earlier one that has changed')
const CONFLICTS = refuse(
  'cannot-restore',
  'That conflicts with a result entered since it was voided',
)
const TWICE = refuse('cannot-restore', 'They have withdrawn again since that was voided')

const idOf = ({ entry }: Line) => entry.id
const standingIds = (folded: Folded) =>
  new Set(linesOf(folded).flatMap((line) => (line.stands ? idOf(line) : [])))

const marked = (log: readonly Logged[], ids: readonly number[], voided: boolean) =>
  log.map((entry) => (ids.includes(entry.id) ? { ...entry, voided } : entry))

const withMarks = (folded: Folded, ids: readonly number[], voided: boolean) =>
  foldLog(folded, marked(folded.log, ids, voided))

/** The lines that stood before, and that no longer fit though nobody has voided them. */
function upset(before: Folded, after: Folded): Line[] {
  const stood = standingIds(before)
  return linesOf(after).filter(
    (line) => stood.has(idOf(line)) && !line.stands && !line.entry.voided,
  )
}

/** Whatever no longer fits is voided too, so that it cannot come back unasked. */
const withoutUpset = (before: Folded, after: Folded) =>
  withMarks(after, upset(before, after).map(idOf), true)

export const voiding = (before: Folded, line: Line): Folded =>
  withoutUpset(before, withMarks(before, [idOf(line)], true))

/** A void line can come back if it still fits, and upsets nothing that was entered since. */
export function restoring(before: Folded, line: Line): Result<Folded> {
  const after = withMarks(before, [idOf(line)], false)
  const refusal = whyNotBack(before, after, line)
  return refusal ?? (upset(before, after).length > 0 ? CONFLICTS : ok(after))
}

/** Whether `correcting` and `restoring` would take a line. */
export function amendable(folded: Folded, line: Line) {
  const named = replacedSince(folded, line).length === 0
  const { voided } = line.entry
  // Folding again is costly, and only a line that may not fit needs it.
  if (!named || line.stands || !folded.format.fits) {
    return { canCorrect: named && 'result' in line, canRestore: named && voided }
  }
  const after = withMarks(folded, [idOf(line)], false)
  const fits = !whyNotBack(folded, after, line)
  return {
    canCorrect: fits && 'result' in line,
    canRestore: fits && voided && upset(folded, after).length === 0,
  }
}

function whyNotBack(before: Folded, after: Folded, line: Line) {
  const [replaced] = replacedSince(before, line)
  if (replaced) return refuse('cannot-restore', `${replaced.was} has been replaced since then`)
  const others = linesOf(before).filter((other) => other.stands && idOf(other) !== idOf(line))
  if ('withdrew' in line) {
    const again = others.some((other) => 'withdrew' in other && other.withdrew === line.withdrew)
    return again ? TWICE : undefined
  }
  if (others.some((other) => 'fixture' in other && other.fixture.id === line.fixture.id)) {
    return CONFLICTS
  }
  return standingIds(after).has(idOf(line)) ? undefined : DEPENDS
}

/**
 * Gives a line another result, and restores it if it is void. A result that the line has had before
 * takes back the corrections made since, so that a played game regains all its counts.
 */
export function correcting(
  before: Folded,
  line: Line,
  result: MatchResult,
  at: number,
): Result<Folded> {
  const versions = versionsOf(before, line)
  const known = versions.findLastIndex((version) => saysTheSame(version.result, result))
  const undone = known === -1 ? [] : versions.slice(known + 1).map(({ id }) => id)
  const log = marked(marked(before.log, [idOf(line)], false), undone, true)
  const id = log.at(-1)!.id + 1
  const correction = (fell: readonly number[]): Logged<Correction>[] =>
    known === -1
      ? [{ type: 'correction', of: idOf(line), result, fell, at, id, voided: false, gameId: null }]
      : []

  const trial = foldLog(before, [...log, ...correction([])])
  const refusal = whyNotBack(before, trial, line)
  if (refusal) return refusal
  const fell = upset(before, trial).map(idOf)
  return ok(revived(foldLog(before, [...marked(log, fell, true), ...correction(fell)]), line))
}

/** Takes back one of a line's corrections. */
export const uncorrecting = (before: Folded, line: Line, correction: number): Folded =>
  revived(withoutUpset(before, withMarks(before, [correction], true)), line)

/** Restores the results that a line's corrections brought down, where they fit once more. */
function revived(folded: Folded, { corrections }: Line): Folded {
  const fell = new Set(corrections.flatMap((correction) => correction.fell))
  let waiting = linesOf(folded).filter((line) => line.entry.voided && fell.has(idOf(line)))
  // One may depend on another that comes later in the log, having been entered again.
  for (let count = Infinity; waiting.length < count;) {
    count = waiting.length
    waiting = waiting.filter((line) => {
      const restored = restoring(folded, line)
      if (restored.ok) folded = restored.value
      return !restored.ok
    })
  }
  return folded
}

/** Whether a correction tells nothing new. It seldom has the points, which a played game does. */
function saysTheSame(known: MatchResult, typed: MatchResult): boolean {
  const said = ({ winner, how, setScores = [], score, points, gaveUp }: MatchResult) => {
    const way = how === 'played' ? 'typed' : how
    return JSON.stringify([winner, way, setScores, score, typed.points && points, gaveUp])
  }
  return said(known) === said(typed)
}

import type { Tie, TieBreak } from '#shared/events/tournament'
import type { EntrantId } from '#shared/events/types'
import { signed } from '../../ui/format'

export const TIE_BREAK_NAMES: Record<TieBreak, string> = {
  won: 'Won',
  sets: 'Sets',
  games: 'Games',
  points: 'Points',
  score: 'Score',
}

/** Wins and scores are totals, and the rest are differences. */
export const markText = (name: TieBreak, mark: number) =>
  name === 'won' || name === 'score' ? String(mark) : signed(mark)

/** Why an entrant stands where they do among those with as many wins. Empty if nothing parts them. */
export function tieBreakOf(
  ties: readonly Tie[],
  entrant: EntrantId,
  nameOf: (entrant: EntrantId) => string,
): string {
  const { rows = [], decidedBy = [] } =
    ties.find((tie) => tie.rows.some((row) => row.entrant === entrant)) ?? {}
  const own = rows.find((row) => row.entrant === entrant)
  if (!own) return ''
  if (rows.length === 2) {
    const other = rows.find((row) => row !== own)!
    return `${own.lost > 0 ? 'Lost to' : 'Beat'} ${nameOf(other.entrant)}`
  }
  const marks = decidedBy.map((name) => `${name} ${markText(name, own.marks[name])}`).join(', ')
  return marks.replace(/^./, (first) => first.toUpperCase()) || 'Level'
}

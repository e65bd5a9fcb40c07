import { TIE_BREAKS, type Tally, type Tie } from '#shared/events/tournament'
import type { EntrantId } from '#shared/events/types'
import { tiersOf } from '../tournament/standings'
import { tallies } from '../tournament/tally'
import type { Tournament } from '../tournament/tournament'

const lead = ([won, conceded]: readonly [number, number]) => won - conceded

/**
 * The groups that are level on wins, best first, each as tiers of level rows from the table of its
 * matches together. Those who withdrew follow those who stayed.
 */
function groupsOf(tournament: Tournament, table: Map<EntrantId, Tally>): Tie['rows'][][] {
  const stayed = (entrant: EntrantId) => (tournament.withdrawn.includes(entrant) ? 0 : 1)
  const groups = tiersOf(tournament.entrants, (one) => [stayed(one), table.get(one)!.won])
  const rows = new Map<EntrantId, Tie['rows'][number]>()
  for (const [entrant, { won, lost, sets, games, points, score }] of tallies(tournament, groups)) {
    const leads = { sets: lead(sets), games: lead(games), points: lead(points) }
    rows.set(entrant, { entrant, lost, marks: { won, ...leads, score: score[0] } })
  }
  const marksOf = (one: EntrantId) => TIE_BREAKS.map((name) => rows.get(one)!.marks[name])
  return groups.map((group) =>
    tiersOf(group, marksOf).map((tier) => tier.map((one) => rows.get(one)!)),
  )
}

/** By wins, and then by a table among the tied. */
export const tiers = (tournament: Tournament, table: Map<EntrantId, Tally>): EntrantId[][] =>
  groupsOf(tournament, table)
    .flat()
    .map((tier) => tier.map(({ entrant }) => entrant))

export function ties(tournament: Tournament): Tie[] {
  return groupsOf(tournament, tallies(tournament, [tournament.entrants]))
    .map((group) => group.flat())
    .filter((rows) => rows.some(({ lost }) => lost > 0))
    .map((rows) => {
      const parting = rows
        .slice(1)
        .map(({ marks }, above) => TIE_BREAKS.find((one) => marks[one] !== rows[above]!.marks[one]))
      return { rows, decidedBy: TIE_BREAKS.filter((name) => parting.includes(name)) }
    })
}

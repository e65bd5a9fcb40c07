import { TIE_BREAKS, type Tally, type Tie } from '#shared/events/tournament'
import type { EntrantId } from '#shared/events/types'
import { tiersOf } from '../tournament/standings'
import { tallies } from '../tournament/tally'
import type { Tournament } from '../tournament/tournament'

/** Those who withdrew follow those who stayed. */
function levelOnWins(tournament: Tournament, table: Map<EntrantId, Tally>): EntrantId[][] {
  const stayed = (entrant: EntrantId) => (tournament.withdrawn.includes(entrant) ? 0 : 1)
  return tiersOf(tournament.entrants, (one) => [stayed(one), table.get(one)!.won])
}

const lead = ([won, conceded]: readonly [number, number]) => won - conceded

/** A group's table of its matches together, as tiers of level rows, best first. */
function among(tournament: Tournament, group: readonly EntrantId[]): Tie['rows'][] {
  const rows = new Map<EntrantId, Tie['rows'][number]>()
  for (const [entrant, { won, lost, sets, games, points, score }] of tallies(tournament, group)) {
    const marks = {
      won,
      sets: lead(sets),
      games: lead(games),
      points: lead(points),
      score: score[0],
    }
    rows.set(entrant, { entrant, lost, marks })
  }
  const tiers = tiersOf(group, (one) => TIE_BREAKS.map((name) => rows.get(one)!.marks[name]))
  return tiers.map((tier) => tier.map((one) => rows.get(one)!))
}

/** By wins, and then by a table among the tied. */
export const tiers = (tournament: Tournament, table: Map<EntrantId, Tally>): EntrantId[][] =>
  levelOnWins(tournament, table).flatMap((group) =>
    group.length === 1
      ? [group]
      : among(tournament, group).map((tier) => tier.map(({ entrant }) => entrant)),
  )

export function ties(tournament: Tournament): Tie[] {
  return levelOnWins(tournament, tallies(tournament, tournament.entrants))
    .filter(({ length }) => length > 1)
    .map((group) => among(tournament, group).flat())
    .filter((rows) => rows.some(({ lost }) => lost > 0))
    .map((rows) => {
      const parting = rows
        .slice(1)
        .map(({ marks }, above) => TIE_BREAKS.find((one) => marks[one] !== rows[above]!.marks[one]))
      return { rows, decidedBy: TIE_BREAKS.filter((name) => parting.includes(name)) }
    })
}

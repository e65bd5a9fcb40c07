import type { Tally } from '#shared/events/tournament'
import type { EntrantId } from '#shared/events/types'
import type { Tournament } from './tournament'

type Sums = [won: number, conceded: number]
type Running = Record<'won' | 'lost', number> & Record<'sets' | 'games' | 'points' | 'score', Sums>

/** What each entrant has done in the matches within their own group. */
export function tallies(
  { decisions }: Tournament,
  groups: readonly (readonly EntrantId[])[],
): Map<EntrantId, Tally> {
  const groupOf = new Map(groups.flatMap((group) => group.map((entrant) => [entrant, group])))
  const table = new Map(groups.flat().map((entrant) => [entrant, nothing()]))
  for (const decision of decisions) {
    if (!decision || decision.loser === null) continue
    if (groupOf.get(decision.winner) !== groupOf.get(decision.loser)) continue
    const winner = table.get(decision.winner)!
    const loser = table.get(decision.loser)!
    winner.won++
    loser.lost++
    add(winner.sets, loser.sets, decision.sets)
    add(winner.games, loser.games, decision.games)
    add(winner.points, loser.points, decision.points)
    add(winner.score, loser.score, decision.score)
  }
  return table
}

function add(winner: Sums, loser: Sums, count?: Readonly<Sums>): void {
  if (!count) return
  winner[0] += count[0]
  winner[1] += count[1]
  loser[0] += count[1]
  loser[1] += count[0]
}

function nothing(): Running {
  return { won: 0, lost: 0, sets: [0, 0], games: [0, 0], points: [0, 0], score: [0, 0] }
}

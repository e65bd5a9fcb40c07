import type { Tally } from '#shared/events/tournament'
import type { EntrantId } from '#shared/events/types'
import type { Tournament } from './tournament'

const COUNTS = ['sets', 'games', 'points', 'score'] as const

type Running = Record<'won' | 'lost', number> & Record<(typeof COUNTS)[number], [number, number]>

/** What each of a group has done in the matches among that group. */
export function tallies(
  { decisions }: Tournament,
  group: readonly EntrantId[],
): Map<EntrantId, Tally> {
  const table = new Map(group.map((entrant) => [entrant, nothing()]))
  for (const decision of decisions) {
    if (!decision || decision.loser === null) continue
    const winner = table.get(decision.winner)
    const loser = table.get(decision.loser)
    if (!winner || !loser) continue
    winner.won++
    loser.lost++
    for (const count of COUNTS) {
      const [winners, losers] = decision[count] ?? [0, 0]
      winner[count][0] += winners
      winner[count][1] += losers
      loser[count][0] += losers
      loser[count][1] += winners
    }
  }
  return table
}

function nothing(): Running {
  return { won: 0, lost: 0, sets: [0, 0], games: [0, 0], points: [0, 0], score: [0, 0] }
}

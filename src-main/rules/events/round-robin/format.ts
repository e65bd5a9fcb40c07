import type { Tally } from '#shared/events/tournament'
import type { EntrantId } from '#shared/events/types'
import type { DrawnRound } from '../tournament/draw'
import { tournamentFormat } from '../tournament/format'
import { tiersOf } from '../tournament/standings'
import { tallies } from '../tournament/tally'
import type { Tournament } from '../tournament/tournament'

async function rounds(entrants: number): Promise<DrawnRound[]> {
  // On demand, so that a launch does not load it.
  const { helpers } = await import('brackets-manager')
  const seeds = Array.from({ length: entrants }, (_, index) => index + 1)
  return helpers.makeRoundRobinMatches(seeds).map((fixtures, index) => {
    return { key: `round-${index + 1}`, name: `Round ${index + 1}`, section: 'rounds', fixtures }
  })
}

/** By wins, and then by a table among the tied. Those who withdrew follow those who stayed. */
function tiers(tournament: Tournament, table: Map<EntrantId, Tally>): EntrantId[][] {
  const stayed = (entrant: EntrantId) => (tournament.withdrawn.includes(entrant) ? 0 : 1)
  const byWins = tiersOf(tournament.entrants, (one) => [stayed(one), table.get(one)!.won])
  return byWins.flatMap((tied) => {
    if (tied.length === 1) return [tied]
    const among = tallies(tournament, tied)
    return tiersOf(tied, (entrant) => {
      const { won, sets, games, points, score } = among.get(entrant)!
      return [won, sets[0] - sets[1], games[0] - games[1], points[0] - points[1], score[0]]
    })
  })
}

export const roundRobin = tournamentFormat({
  kind: 'round-robin',
  sections: [{ key: 'rounds', name: 'Rounds' }],
  rounds,
  tiers,
})

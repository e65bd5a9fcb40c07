import { ok, refuse } from '#shared/result'
import { routes, type Sources } from './draw'
import type { Latecomers, Tournament } from './tournament'

const NO_BYES = refuse('not-allowed', 'The draw is full: a latecomer needs a bye to take')
const TOO_LATE = refuse('not-allowed', 'It is too late to join: the match after each bye has begun')

/** The byes of the first round, the lowest seed's first, since top seeds have the best claim. */
function byes({ draw }: Tournament): number[] {
  return draw.fixtures
    .flatMap(([one, other], match) => {
      const seed = other === null ? one : one === null ? other : null
      return typeof seed === 'number' ? { match, seed } : []
    })
    .sort((a, b) => b.seed - a.seed)
    .map(({ match }) => match)
}

/** A latecomer to a bracket plays someone who had a bye. */
export const inPlaceOfBye: Latecomers = {
  place(tournament, begun) {
    const { winnerTo, loserTo } = routes(tournament.draw)
    // Having no loser, a bye leaves another in the losers' bracket, and that leads on too.
    function leadsToPlay(match: number | undefined): boolean {
      if (match === undefined) return false
      const decision = tournament.decisions[match]
      if (decision?.how !== 'bye') return decision !== null || begun.includes(match)
      return leadsToPlay(winnerTo.get(match)) || leadsToPlay(loserTo.get(match))
    }
    const all = byes(tournament)
    const match = all.find((bye) => !leadsToPlay(bye))
    if (match !== undefined) return ok({ match })
    return all.length > 0 ? TOO_LATE : NO_BYES
  },
  drawnIn({ rounds, fixtures }, seed, { match }) {
    const [one, other] = fixtures[match!]!
    const filled: Sources = [one ?? seed, other ?? seed]
    return { rounds, fixtures: fixtures.with(match!, filled) }
  },
}

import type { RoundName } from '#shared/events/tournament'
import { bracketRounds, byRoundReached, knockoutRound } from '../tournament/bracket'
import { inPlaceOfBye } from '../tournament/byes'
import { numbered, type DrawnRound } from '../tournament/draw'
import { tournamentFormat } from '../tournament/format'
import { occupants, type Tournament } from '../tournament/tournament'

const GRAND_FINAL: RoundName = { key: 'grand-final', name: 'Grand final', section: 'final' }
const RESET: RoundName = { key: 'reset', name: 'Grand final reset', section: 'final' }

function winners(places: number): RoundName {
  const round = knockoutRound(places)
  return { ...round, name: `Winners' ${round.name.toLowerCase()}` }
}

/** Keyed by its distance from the end, so that adding entrants at set-up moves no format. */
function losers(number: number, of: number): RoundName {
  const stage = ['final', 'semi-final'][of - number] ?? `round ${number}`
  return { key: `losers-${of - number}`, name: `Losers' ${stage}`, section: 'losers' }
}

async function rounds(entrants: number): Promise<DrawnRound[]> {
  const brackets = await bracketRounds(entrants, { winners, losers })
  const draw = numbered(brackets)
  const last = draw.fixtures.length - 1
  const unbeaten = { winnerOf: draw.rounds.findLast(({ section }) => section === 'winners')!.first }
  // Two entrants have no losers' bracket, but it still takes two defeats to put one of them out.
  const challenger = entrants === 2 ? { loserOf: last } : { winnerOf: last }
  return [
    ...brackets,
    { ...GRAND_FINAL, fixtures: [[unbeaten, challenger]] },
    { ...RESET, fixtures: [[{ loserOf: last + 1 }, { winnerOf: last + 1 }]] },
  ]
}

function unbeatenLost(tournament: Tournament, reset: number): boolean {
  const [loser] = occupants(tournament, reset)
  return loser !== null && loser === occupants(tournament, reset - 1)[0]
}

export const doubleElimination = tournamentFormat({
  sections: [
    { key: 'winners', name: "Winners' bracket" },
    { key: 'losers', name: "Losers' bracket" },
    { key: 'final', name: 'Grand final' },
  ],
  rounds,
  ifNeeded: { round: RESET.key, test: unbeatenLost },
  latecomers: inPlaceOfBye,
  tiers: byRoundReached,
})

import { bracketRounds, byRoundReached, knockoutRound } from '../tournament/bracket'
import { inPlaceOfBye } from '../tournament/byes'
import { tournamentFormat } from '../tournament/format'

export const knockout = tournamentFormat({
  kind: 'single-elimination',
  sections: [{ key: 'winners', name: 'Bracket' }],
  rounds: (entrants) => bracketRounds(entrants, { winners: knockoutRound }),
  latecomers: inPlaceOfBye,
  tiers: byRoundReached,
})

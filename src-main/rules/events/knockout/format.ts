import { bracketRounds, byRoundReached, knockoutRound } from '../tournament/bracket'
import { inPlaceOfBye } from '../tournament/byes'
import { tournamentFormat } from '../tournament/format'
import { withThirdPlace } from './third-place'

export const knockout = tournamentFormat({
  sections: [
    { key: 'winners', name: 'Bracket' },
    { key: 'third', name: 'Third place' },
  ],
  async rounds(entrants, { thirdPlace }) {
    const rounds = await bracketRounds(entrants, { winners: knockoutRound })
    return thirdPlace ? withThirdPlace(rounds) : rounds
  },
  latecomers: inPlaceOfBye,
  tiers: byRoundReached,
})

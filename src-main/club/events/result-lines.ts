import type { ResultLine } from '#shared/events/event'
import type { EntrantId, MatchResult } from '#shared/events/types'
import { scoreText } from '#shared/events/words'
import { matchNumbers, roundOf } from '../../rules/events/tournament'
import { entrantIn, type ClubEvent, type LadderEvent, type TournamentEvent } from './event'

/** An event's results and withdrawals in words, oldest first, void ones included. */
export const resultLines = (event: ClubEvent): ResultLine[] =>
  'ladder' in event ? ladderLines(event) : tournamentLines(event)

export function resultText(event: ClubEvent, result: MatchResult, loser: EntrantId): string {
  const parts = [
    `${entrantIn(event, result.winner).name} beat ${entrantIn(event, loser).name}`,
    scoreText(result),
    result.how === 'typed' && '(typed in)',
  ]
  return parts.filter(Boolean).join(' ')
}

const kept = ({ id, at, voided = false, gameId }: ClubEvent['log'][number]) => {
  return { id, at, voided, gameId }
}

function ladderLines(event: LadderEvent): ResultLine[] {
  const challenges = event.log.filter((entry) => entry.type === 'challenge')
  return event.log.flatMap((entry) => {
    if (entry.type !== 'result' && entry.type !== 'forfeit') return []
    const { challenger, defender } = challenges[entry.challenge - 1]!
    const otherThan = (entrant: EntrantId) => (entrant === challenger ? defender : challenger)
    const result: MatchResult =
      entry.type === 'result' ? entry.result : { winner: otherThan(entry.loser), how: 'forfeit' }
    const text = resultText(event, result, otherThan(result.winner))
    return { ...kept(entry), fixture: `Challenge ${entry.challenge}`, text }
  })
}

function tournamentLines(event: TournamentEvent): ResultLine[] {
  const { draw } = event.tournament
  const numbers = matchNumbers(draw)
  return event.log.map((entry) => {
    if (entry.type === 'withdraw') {
      const text = `${entrantIn(event, entry.entrant).name} withdrew`
      return { ...kept(entry), fixture: '', text }
    }
    const fixture = `Match ${numbers[entry.match]}, ${roundOf(draw, entry.match)!.name}`
    return { ...kept(entry), fixture, text: resultText(event, entry.result, entry.loser) }
  })
}

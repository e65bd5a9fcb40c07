import type { EventInfo } from '#shared/events/event'
import type { MatchResult } from '#shared/events/types'
import { scoreText } from '#shared/events/words'
import { list } from '#shared/words'
import { EVENT_FORMATS } from './events/formats'
import { keptScoreText, type KeptScore } from './kept-score'

// The club log keeps these facts, with everyone named as they were then, and words them when it is
// shown. They are stored, so a type and its fields keep their meaning for good.

/** The winners' names come first. */
export interface NamedResult {
  readonly names: readonly [string, string]
  readonly result: MatchResult
}

export type NamedReport = NamedResult | { readonly withdrew: string }

export type EventFacts =
  | { readonly type: 'report' | 'void-report' | 'restore-report'; readonly report: NamedReport }
  | { readonly type: 'correct'; readonly was: NamedReport; readonly is: NamedReport }
  | ({ readonly type: 'concede' | 'retire' | 'overdue' } & NamedResult)
  | { readonly type: 'join' | 'rename'; readonly name: string }
  | { readonly type: 'replace'; readonly name: string; readonly was: string }
  | { readonly type: 'format' }

interface NamedGame {
  readonly names: string[]
  readonly score: KeptScore
}

/** A seat that goes back to a guest has no name to go to. */
type Move = { readonly from: string; readonly to: string | null }

export type LogFacts =
  | (EventFacts & { readonly event: Pick<EventInfo, 'name' | 'kind'> })
  | ({ readonly type: 'void' | 'restore' } & NamedGame)
  | ({ readonly type: 'move'; readonly moves: readonly Move[] } & NamedGame)
  | ({ readonly type: 'add-friendly' } & NamedResult)
  | { readonly type: 'correct-friendly'; readonly was: NamedResult; readonly is: NamedResult }
  | { readonly type: 'merge'; readonly gone: string; readonly kept: string }
  | { readonly type: 'delete'; readonly name: string }

/** "Ann beat Bo 6-4". */
export const beatText = ({ names, result }: NamedResult) =>
  `${names.join(' beat ')} ${scoreText(result)}`.trim()

const resultText = (named: NamedResult) =>
  `${beatText(named)}${named.result.how === 'typed' ? ' (typed in)' : ''}`

export const namedReportText = (kind: EventInfo['kind'], report: NamedReport) =>
  'withdrew' in report
    ? `${report.withdrew} ${EVENT_FORMATS[kind].words.withdrew}`
    : resultText(report)

const givenAway = ({ names: [winners, losers], result }: NamedResult) =>
  `${losers} ${result.how === 'forfeit' ? 'forfeited' : 'gave a walkover'} to ${winners}`

function eventText(kind: EventInfo['kind'], facts: EventFacts): string {
  const quoted = (report: NamedReport) => `"${namedReportText(kind, report)}"`
  switch (facts.type) {
    case 'report':
      return namedReportText(kind, facts.report)
    case 'void-report':
      return `voided ${quoted(facts.report)}`
    case 'restore-report':
      return `restored ${quoted(facts.report)}`
    case 'correct':
      return `corrected ${quoted(facts.was)} to ${quoted(facts.is)}`
    case 'concede':
      return givenAway(facts)
    case 'overdue':
      return `${givenAway(facts)} at the deadline`
    case 'retire':
      return `${facts.names[1]} retired against ${facts.names[0]}`
    case 'join':
      return `${facts.name} ${EVENT_FORMATS[kind].words.joined}`
    case 'rename':
      return `renamed ${facts.name}`
    case 'replace':
      return `${facts.name} replaced ${facts.was}`
    case 'format':
      return 'changed the format of the matches to come'
  }
}

function gameText({ names, score }: NamedGame): string {
  const figures = keptScoreText(score)
  return `the game of ${names.join(', ')}${figures && ` (${figures})`}`
}

export function logText(facts: LogFacts): string {
  if ('event' in facts) return `${facts.event.name}: ${eventText(facts.event.kind, facts)}`
  switch (facts.type) {
    case 'void':
      return `Voided ${gameText(facts)}`
    case 'restore':
      return `Restored ${gameText(facts)}`
    case 'move': {
      const moves = facts.moves.map(({ from, to }) => `from ${from} to ${to ?? 'a guest'}`)
      return `Moved ${gameText(facts)} ${list(moves)}`
    }
    case 'add-friendly':
      return resultText(facts)
    case 'correct-friendly':
      return `Corrected "${resultText(facts.was)}" to "${resultText(facts.is)}"`
    case 'merge':
      return `Merged ${facts.gone} into ${facts.kept}`
    case 'delete':
      return `Deleted ${facts.name}, who had no games`
  }
}

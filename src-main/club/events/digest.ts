import { tournamentView } from '../../rules/events/tournament'
import { saveDigest, type Digest } from '../../store/events'
import type { Store } from '../../store/store'
import {
  championsOf,
  loadEvent,
  type ClubEvent,
  type LadderEvent,
  type TournamentEvent,
} from './event'

/** Folds an event afresh after a change to its log, and saves what lists show of it. */
export function refold(store: Store, id: number): ClubEvent {
  const event = loadEvent(store, id)
  const digest = 'ladder' in event ? ladderDigest(event) : tournamentDigest(event)
  saveDigest(store, id, { ...digest, champions: championsOf(event) })
  return { ...event, info: { ...event.info, summary: digest.summary, endedAt: digest.endedAt } }
}

function ladderDigest({ ladder }: LadderEvent): Omit<Digest, 'champions'> {
  // Started challenges count too, because discarding an unhit match makes one unstarted again.
  const deadlines = ladder.open.flatMap(({ dueAt }) => dueAt ?? [])
  const { length: open } = ladder.open
  const challenges = open > 0 ? `, ${open} open ${open === 1 ? 'challenge' : 'challenges'}` : ''
  return {
    summary: `${ladder.rungs.length} on the ladder${challenges}`,
    endedAt: ladder.endedAt,
    dueAt: deadlines.length > 0 ? Math.min(...deadlines) : null,
  }
}

function tournamentDigest({ tournament, log }: TournamentEvent): Omit<Digest, 'champions'> {
  const { over, next, sections } = tournamentView(tournament)
  const round = sections.flatMap(({ rounds }) => rounds).find(({ key }) => key === next?.round)
  return {
    summary: [`${tournament.entrants.length} entrants`, round?.name].filter(Boolean).join(', '),
    endedAt: over ? log.findLast(({ voided }) => !voided)!.at : null,
    dueAt: null,
  }
}

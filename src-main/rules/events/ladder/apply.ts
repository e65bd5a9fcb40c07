import type { LadderEntry } from '#shared/events/ladder'
import { ok, refuse, type Refusal, type Result } from '#shared/result'
import { SEASON_OVER, whyNotChallenge } from './challenges'
import { fold } from './fold'
import { challengeOf, involves, openChallenge, type Ladder } from './ladder'

export interface LadderStep {
  readonly state: Ladder
  /** What to add to the log, in order: the entry, after any forfeit that it brings about. */
  readonly entries: readonly LadderEntry[]
  /** The challenges that are no longer open. A game begun for one of them must be ended. */
  readonly closed: readonly number[]
}

export function apply(ladder: Ladder, entry: LadderEntry): Result<LadderStep> {
  const refusal = whyNot(ladder, entry)
  if (refusal) return refusal
  const entries = [...forfeitOnLeaving(ladder, entry), entry]
  const state = entries.reduce(fold, ladder)
  const closed = ladder.open.map(({ number }) => number).filter((n) => !openChallenge(state, n))
  return ok({ state, entries, closed })
}

/** The reason that an entry cannot be added now, if there is one. */
export function whyNot(ladder: Ladder, entry: LadderEntry): Refusal | undefined {
  if (ladder.endedAt !== null) return SEASON_OVER
  if ('entrant' in entry) return whyNotMember(ladder, entry)
  if ('challenge' in entry) return whyNotPlay(ladder, entry)
  if (entry.type === 'challenge') {
    return whyNotChallenge(ladder, entry.challenger, entry.defender, entry.at)
  }
  if (ladder.open.some(({ started }) => started)) {
    return refuse('challenge-started', 'The season cannot end while a challenge is being played')
  }
  return undefined
}

function whyNotMember(
  ladder: Ladder,
  { type, entrant }: Extract<LadderEntry, { entrant: unknown }>,
) {
  const member = ladder.rungs.includes(entrant)
  const away = ladder.away.includes(entrant)
  if (type === 'join') {
    return member ? refuse('already-entered', 'They are already on the ladder') : undefined
  }
  if (!member) return refuse('not-entered', 'They are not on the ladder')
  if (type === 'back' && !away) return refuse('not-away', 'They are not marked as away')
  if (type === 'away' && away) return refuse('entrant-away', 'They are already marked as away')
  if (type === 'away' && challengeOf(ladder, entrant)?.started) {
    return refuse('challenge-started', 'They must finish their challenge before going away')
  }
  return undefined
}

function whyNotPlay(ladder: Ladder, entry: Extract<LadderEntry, { challenge: unknown }>) {
  const challenge = openChallenge(ladder, entry.challenge)
  if (!challenge) return refuse('not-found', 'That challenge is not open')
  if (entry.type === 'start' && challenge.started) {
    return refuse('challenge-started', 'That challenge has already started')
  }
  if (entry.type === 'cancel' && challenge.started) {
    return refuse('challenge-started', 'A challenge that has started can only be won or lost')
  }
  if (entry.type === 'result' && !involves(challenge, entry.result.winner)) {
    return refuse('not-entered', 'The winner is not in that challenge')
  }
  if (entry.type === 'forfeit' && !involves(challenge, entry.loser)) {
    return refuse('not-entered', 'Only someone in a challenge can forfeit it')
  }
  return undefined
}

/** The loss is an entry of its own, so that it shows in the log and can be voided. */
function forfeitOnLeaving(ladder: Ladder, entry: LadderEntry): LadderEntry[] {
  if (entry.type !== 'leave') return []
  const challenge = challengeOf(ladder, entry.entrant)
  if (!challenge?.started) return []
  return [{ type: 'forfeit', challenge: challenge.number, loser: entry.entrant, at: entry.at }]
}

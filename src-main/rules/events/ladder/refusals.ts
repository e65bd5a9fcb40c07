import type { LadderEntry } from '#shared/events/ladder'
import { MOST_ENTRANTS } from '#shared/events/tournament'
import { refuse, type Refusal } from '#shared/result'
import { SEASON_OVER, whyNotChallenge } from './challenges'
import { challengeOf, involves, openChallenge, type Ladder } from './ladder'

export const FULL = refuse('bad-entrants', `A ladder has room for ${MOST_ENTRANTS} at a time`)
export const NOT_OPEN = refuse('not-found', 'That challenge is not open')

/** The reason that an entry cannot be added now, if there is one. */
export function whyNot(ladder: Ladder, entry: LadderEntry): Refusal | undefined {
  if (entry.type === 'reopen') {
    return ladder.endedAt === null ? refuse('not-allowed', 'The season has not ended') : undefined
  }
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
    if (member) return refuse('already-entered', 'They are already on the ladder')
    return ladder.rungs.length < MOST_ENTRANTS ? undefined : FULL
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
  if (!challenge) return NOT_OPEN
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

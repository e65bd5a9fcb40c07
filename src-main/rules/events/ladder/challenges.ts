import type { Challenge, LadderEntry, Target } from '#shared/events/ladder'
import type { EntrantId } from '#shared/events/types'
import { refuse, type Refusal } from '#shared/result'
import { count } from '#shared/words'
import { challengeOf, DAY, pairKey, type Ladder } from './ladder'

type Forfeit = Extract<LadderEntry, { type: 'forfeit' }>

export const SEASON_OVER = refuse('event-over', 'The season has ended')

/** The reason that a challenge cannot be made at that time, if there is one. */
export function whyNotChallenge(
  ladder: Ladder,
  challenger: EntrantId,
  defender: EntrantId,
  at: number,
): Refusal | undefined {
  const { rungs, away, settings } = ladder
  if (ladder.endedAt !== null) return SEASON_OVER
  if (challenger === defender) return refuse('same-player', 'Nobody can challenge themselves')

  const roles = Object.entries({ challenger, defender })
  for (const [role, entrant] of roles) {
    if (!rungs.includes(entrant)) return refuse('not-entered', `The ${role} is not on the ladder`)
    if (away.includes(entrant)) return refuse('entrant-away', `The ${role} is away`)
  }
  if (rungs.indexOf(defender) > rungs.indexOf(challenger)) {
    return refuse('out-of-reach', 'A challenge must be to someone higher on the ladder')
  }
  if (!withinReach(ladder, challenger).includes(defender)) {
    return refuse('out-of-reach', `A challenge can go at most ${count(settings.reach, 'rung')} up`)
  }
  for (const [role, entrant] of roles) {
    if (challengeOf(ladder, entrant)) {
      return refuse('entrant-busy', `The ${role} already has an open challenge`)
    }
  }
  const until = rematchAt(ladder, challenger, defender, at)
  if (until === null) return undefined
  const days = count(Math.ceil((until - at) / DAY), 'more day')
  return refuse('rematch-wait', `These two must wait ${days} for a rematch`)
}

/** Everyone within a member's reach, from the top down, and whether each can be challenged. */
export function targetsOf(ladder: Ladder, challenger: EntrantId, at: number): Target[] {
  return withinReach(ladder, challenger).map((defender) => ({
    defender,
    refusal: whyNotChallenge(ladder, challenger, defender, at) ?? null,
  }))
}

/** A challenge that was started in time may take as long as it needs. */
function isOverdue({ started, dueAt }: Challenge, at: number): boolean {
  return !started && dueAt !== null && at >= dueAt
}

/** Dated at their deadlines, so that the ladder is the same whenever the app is next opened. */
export function overdueForfeits(ladder: Ladder, at: number): Forfeit[] {
  return ladder.open
    .filter((challenge) => isOverdue(challenge, at))
    .map(({ number, defender, dueAt }): Forfeit => {
      return { type: 'forfeit', challenge: number, loser: defender, at: dueAt! }
    })
    .sort((a, b) => a.at - b.at)
}

function withinReach({ rungs, away, settings }: Ladder, challenger: EntrantId) {
  const above = rungs.slice(0, Math.max(0, rungs.indexOf(challenger)))
  const present = above.filter((entrant) => !away.includes(entrant))
  return present.slice(Math.max(0, present.length - settings.reach))
}

function rematchAt({ settings, lastMet }: Ladder, one: EntrantId, other: EntrantId, at: number) {
  if (!settings.rematchDays) return null
  const last = lastMet.get(pairKey(one, other))
  if (last === undefined) return null
  const until = last + settings.rematchDays * DAY
  return at < until ? until : null
}

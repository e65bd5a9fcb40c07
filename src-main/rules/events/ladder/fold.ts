import type { Challenge, LadderEntry } from '#shared/events/ladder'
import type { EntrantId, Logged, MatchResult, Merged } from '#shared/events/types'
import { DAY, involves, openChallenge, pairKey, recordOf, type Ladder } from './ladder'

type Decision = Extract<LadderEntry, { type: 'result' | 'forfeit' }>

/**
 * Takes in an entry without checking it: a challenge that was in reach when it was made stands,
 * though a void has since changed the rungs under it. A void result or departure closes its
 * challenge and does nothing else, and an entry that makes no sense changes nothing.
 */
export function take(ladder: Ladder, entry: Logged<LadderEntry>): void {
  if (entry.type === 'reopen') return reopen(ladder, entry.at)
  if (entry.type === 'merge') return merge(ladder, entry)
  if (ladder.endedAt !== null) return
  const { rungs } = ladder
  switch (entry.type) {
    case 'join':
      ladder.left.delete(entry.entrant)
      if (!rungs.includes(entry.entrant)) setRungs(ladder, [...rungs, entry.entrant], entry.at)
      return
    case 'leave':
      if (!rungs.includes(entry.entrant)) return
      free(ladder, entry.entrant)
      if (entry.voided) return
      ladder.left.set(entry.entrant, entry.id)
      ladder.away = without(ladder.away, entry.entrant)
      return setRungs(ladder, without(rungs, entry.entrant), entry.at)
    case 'away':
      if (!rungs.includes(entry.entrant)) return
      free(ladder, entry.entrant)
      ladder.away = [...without(ladder.away, entry.entrant), entry.entrant]
      return
    case 'back':
      ladder.away = without(ladder.away, entry.entrant)
      return
    case 'challenge':
      return open(ladder, entry.challenger, entry.defender, entry.at)
    case 'start':
      ladder.open = ladder.open.map((challenge) =>
        challenge.number === entry.challenge ? { ...challenge, started: true } : challenge,
      )
      return
    case 'cancel':
      return close(ladder, entry.challenge)
    case 'result':
    case 'forfeit': {
      const challenge = openChallenge(ladder, entry.challenge)
      if (challenge && !entry.voided) decide(ladder, challenge, entry)
      return close(ladder, entry.challenge)
    }
    case 'end':
      ladder.putBy = ladder.open
      ladder.open = []
      ladder.endedAt = entry.at
  }
}

/** Deadlines stand still while the season is over. */
function reopen(ladder: Ladder, at: number): void {
  if (ladder.endedAt === null) return
  const pause = Math.max(0, at - ladder.endedAt)
  ladder.open = ladder.putBy.map((one) => ({ ...one, dueAt: one.dueAt && one.dueAt + pause }))
  ladder.endedAt = null
}

/** The two keep the higher rung, and are away only if both were. */
function merge(ladder: Ladder, { entrant, into, at }: Merged): void {
  if (into === undefined) return
  const { rungs, away } = ladder
  const [spare, kept] = [recordOf(ladder, entrant), recordOf(ladder, into)]
  ladder.records.set(into, { won: kept.won + spare.won, lost: kept.lost + spare.lost })
  ladder.left.delete(entrant)
  if (!rungs.includes(entrant)) return
  free(ladder, entrant)
  ladder.putBy = ladder.putBy.filter((challenge) => !involves(challenge, entrant))
  ladder.away = without(away, away.includes(entrant) ? entrant : into)
  setRungs(ladder, [...new Set(rungs.map((one) => (one === entrant ? into : one)))], at)
}

export function resultIn(entry: Decision, { challenger, defender }: Challenge): MatchResult {
  if (entry.type === 'result') return entry.result
  return { winner: entry.loser === challenger ? defender : challenger, how: 'forfeit' }
}

function open(ladder: Ladder, challenger: EntrantId, defender: EntrantId, at: number): void {
  const { rungs, settings, made } = ladder
  const dueAt = settings.deadlineDays ? at + settings.deadlineDays * DAY : null
  const number = made.length + 1
  const challenge = { number, challenger, defender, dueAt, started: false }
  // Counted even if it is senseless, so that later entries still name the right challenges.
  made.push(challenge)
  if (challenger === defender || !rungs.includes(challenger) || !rungs.includes(defender)) return
  free(ladder, challenger)
  free(ladder, defender)
  ladder.open = [...ladder.open, challenge]
}

function decide(ladder: Ladder, challenge: Challenge, entry: Decision): void {
  const { rungs } = ladder
  const { challenger, defender } = challenge
  const result = resultIn(entry, challenge)
  const [from, to] = [rungs.indexOf(challenger), rungs.indexOf(defender)]
  ladder.lastMet.set(pairKey(challenger, defender), entry.at)
  for (const entrant of [challenger, defender]) {
    const record = recordOf(ladder, entrant)
    record[entrant === result.winner ? 'won' : 'lost']++
    ladder.records.set(entrant, record)
  }
  if (result.winner === challenger && from > to)
    setRungs(ladder, rungs.toSpliced(from, 1).toSpliced(to, 0, challenger), entry.at)
}

function setRungs(ladder: Ladder, rungs: readonly EntrantId[], at: number): void {
  // A forfeit is dated at its deadline and a clock can be put back, but a chart runs one way.
  ladder.history.push({ at: Math.max(at, ladder.history.at(-1)?.at ?? at), rungs })
  ladder.rungs = rungs
}

function close(ladder: Ladder, number: number): void {
  ladder.open = ladder.open.filter((challenge) => challenge.number !== number)
}

function free(ladder: Ladder, entrant: EntrantId): void {
  ladder.open = ladder.open.filter((challenge) => !involves(challenge, entrant))
}

function without(entrants: readonly EntrantId[], entrant: EntrantId) {
  return entrants.filter((other) => other !== entrant)
}

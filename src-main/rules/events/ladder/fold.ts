import type { Challenge, LadderEntry, LadderSettings } from '#shared/events/ladder'
import type { EntrantId, MatchResult } from '#shared/events/types'
import { DAY, involves, openChallenge, startLadder, type Ladder } from './ladder'

type Entry = LadderEntry & { readonly voided?: boolean }

/**
 * The ladder that a log leads to. It never fails: a challenge that was in reach when it was made
 * stands, though a void has since changed the rungs under it. A result marked as voided closes its
 * challenge and does nothing else; one left out of the log leaves its challenge open.
 */
export function rebuild(settings: LadderSettings, log: readonly Entry[]): Ladder {
  return log.reduce(fold, startLadder(settings))
}

/** Takes in an entry without checking it. One that makes no sense changes nothing. */
export function fold(ladder: Ladder, entry: Entry): Ladder {
  if (ladder.endedAt !== null) return ladder
  switch (entry.type) {
    case 'join':
      if (ladder.rungs.includes(entry.entrant)) return ladder
      return withRungs(ladder, [...ladder.rungs, entry.entrant], entry.at)
    case 'leave': {
      if (!ladder.rungs.includes(entry.entrant)) return ladder
      const left = { ...freed(ladder, entry.entrant), away: without(ladder.away, entry.entrant) }
      return withRungs(left, without(ladder.rungs, entry.entrant), entry.at)
    }
    case 'away':
      if (!ladder.rungs.includes(entry.entrant)) return ladder
      return {
        ...freed(ladder, entry.entrant),
        away: [...without(ladder.away, entry.entrant), entry.entrant],
      }
    case 'back':
      return { ...ladder, away: without(ladder.away, entry.entrant) }
    case 'challenge':
      return challenged(ladder, entry.challenger, entry.defender, entry.at)
    case 'start': {
      const open = ladder.open.map((challenge) =>
        challenge.number === entry.challenge ? { ...challenge, started: true } : challenge,
      )
      return { ...ladder, open }
    }
    case 'cancel':
      return closed(ladder, entry.challenge)
    case 'result':
    case 'forfeit': {
      const challenge = openChallenge(ladder, entry.challenge)
      if (!challenge || entry.voided) return closed(ladder, entry.challenge)
      const result = entry.type === 'result' ? entry.result : forfeitBy(entry.loser, challenge)
      return decided(closed(ladder, entry.challenge), challenge, result, entry.at)
    }
    case 'end':
      return { ...ladder, open: [], endedAt: entry.at }
  }
}

function challenged(ladder: Ladder, challenger: EntrantId, defender: EntrantId, at: number) {
  // Counted even if it is senseless, so that later entries still name the right challenges.
  const number = ladder.challengesMade + 1
  const { rungs, settings } = ladder
  if (challenger === defender || !rungs.includes(challenger) || !rungs.includes(defender)) {
    return { ...ladder, challengesMade: number }
  }
  const dueAt = settings.deadlineDays ? at + settings.deadlineDays * DAY : null
  const challenge = { number, challenger, defender, madeAt: at, dueAt, started: false }
  const { open } = freed(freed(ladder, challenger), defender)
  return { ...ladder, challengesMade: number, open: [...open, challenge] }
}

function decided(ladder: Ladder, challenge: Challenge, result: MatchResult, at: number): Ladder {
  const from = ladder.rungs.indexOf(challenge.challenger)
  const to = ladder.rungs.indexOf(challenge.defender)
  const climbed = result.winner === challenge.challenger ? Math.max(0, from - to) : 0
  const next = {
    ...ladder,
    decided: [...ladder.decided, { ...challenge, decidedAt: at, result, climbed }],
  }
  if (climbed === 0) return next
  return withRungs(next, ladder.rungs.toSpliced(from, 1).toSpliced(to, 0, challenge.challenger), at)
}

function forfeitBy(loser: EntrantId, { challenger, defender }: Challenge): MatchResult {
  return { winner: loser === challenger ? defender : challenger, how: 'forfeit' }
}

function withRungs(ladder: Ladder, rungs: readonly EntrantId[], at: number): Ladder {
  // A forfeit is dated at its deadline and a clock can be put back, but a chart runs one way.
  const since = Math.max(at, ladder.history.at(-1)?.at ?? at)
  return { ...ladder, rungs, history: [...ladder.history, { at: since, rungs }] }
}

function closed(ladder: Ladder, number: number): Ladder {
  return { ...ladder, open: ladder.open.filter((challenge) => challenge.number !== number) }
}

function freed(ladder: Ladder, entrant: EntrantId): Ladder {
  return { ...ladder, open: ladder.open.filter((challenge) => !involves(challenge, entrant)) }
}

function without(entrants: readonly EntrantId[], entrant: EntrantId) {
  return entrants.filter((other) => other !== entrant)
}

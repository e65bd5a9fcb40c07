import {
  FEWEST_ENTRANTS,
  MOST_ENTRANTS,
  type PlannedRound,
  type TournamentKind,
} from '#shared/events/tournament'
import type { EntrantId } from '#shared/events/types'
import { ok, refuse, type Refusal, type Result } from '#shared/result'
import { idsIn, matchNumbers } from './draw'
import { rebuild } from './log'
import { makeDraw } from './make-draw'
import { RESET } from './rounds'
import type { Tournament } from './tournament'

/** Draws a tournament for entrants given in seed order. */
export async function create(
  kind: TournamentKind,
  entrants: readonly EntrantId[],
): Promise<Result<Tournament>> {
  const refusal = whyNotCount(entrants.length)
  if (refusal) return refusal
  if (new Set(entrants).size < entrants.length) {
    return refuse('already-entered', 'Nobody can enter a tournament twice')
  }
  const draw = await makeDraw(kind, entrants.length)
  return ok(rebuild({ kind, entrants: [...entrants], draw }, []))
}

/** The rounds that would have a match to play, in the order of play. */
export async function plan(
  kind: TournamentKind,
  entrantCount: number,
): Promise<Result<PlannedRound[]>> {
  const refusal = whyNotCount(entrantCount)
  if (refusal) return refusal
  const draw = await makeDraw(kind, entrantCount)
  const numbers = matchNumbers(draw)
  const rounds = draw.rounds.map((round) => ({
    key: round.key,
    name: round.name,
    section: round.section,
    matches: idsIn(round).filter((match) => numbers[match] !== null).length,
    ifNeeded: round.key === RESET.key,
  }))
  return ok(rounds.filter(({ matches }) => matches > 0))
}

function whyNotCount(count: number): Refusal | undefined {
  if (Number.isInteger(count) && count >= FEWEST_ENTRANTS && count <= MOST_ENTRANTS) {
    return undefined
  }
  const range = `${FEWEST_ENTRANTS} to ${MOST_ENTRANTS}`
  return refuse('bad-entrants', `A tournament takes ${range} entrants, not ${count}`)
}

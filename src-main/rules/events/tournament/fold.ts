import type { TournamentEntry } from '#shared/events/tournament'
import type { EntrantId, Logged } from '#shared/events/types'
import { idsIn, matchNumbers, type Draw, type Round } from './draw'
import { whyNot } from './refusals'
import {
  occupants,
  type Decision,
  type Settling,
  type Tournament,
  type TournamentRules,
} from './tournament'

export function startTournament(
  rules: TournamentRules,
  draw: Draw,
  entrants: readonly EntrantId[],
  numbersSoFar?: Tournament['numbers'],
): Tournament {
  const rounds = Array<Round>(draw.fixtures.length)
  for (const round of draw.rounds) for (const match of idsIn(round)) rounds[match] = round
  const tournament: Tournament = {
    rules,
    draw,
    entrants,
    numbers: matchNumbers(draw, numbersSoFar),
    rounds,
    order: draw.rounds.flatMap(idsIn),
    feeds: draw.fixtures.some((sources) => sources.some((one) => one instanceof Object)),
    decisions: draw.fixtures.map(() => null),
    withdrawn: [],
    byWithdrawal: [],
    entries: [],
    taken: new Set(),
    waiting: [],
    lastAt: null,
  }
  advance(tournament)
  return tournament
}

export function take(tournament: Tournament, entry: Logged<TournamentEntry>): void {
  if (entry.voided) return
  if (entry.type === 'join') return admit(tournament, entry)
  // It is not listed among the results, so no void can put one person back in the draw twice.
  if (entry.type === 'merge') return take(tournament, { ...entry, type: 'withdraw' })
  tournament.entries.push(entry)
  // A restored result waits for the one before it, which may have been entered again since.
  if (enter(tournament, entry)) {
    tournament.lastAt = entry.at
    for (let count = Infinity; tournament.waiting.length < count;) {
      count = tournament.waiting.length
      tournament.waiting = tournament.waiting.filter((earlier) => !enter(tournament, earlier))
    }
  } else if (entry.type === 'result') tournament.waiting.push(entry)
}

/** A latecomer is taken as drawn from the start, so that no change to the past can put them out. */
function admit(tournament: Tournament, entry: Extract<TournamentEntry, { type: 'join' }>): void {
  const { rules, draw, entrants, numbers, entries } = tournament
  const wider = rules.latecomers.drawnIn(draw, entrants.length + 1, entry)
  Object.assign(tournament, startTournament(rules, wider, [...entrants, entry.entrant], numbers))
  for (const earlier of entries) take(tournament, earlier)
}

/** Writes an entry if it fits, with all that follows from it. */
function enter(tournament: Tournament, entry: Logged<Settling>): boolean {
  if (whyNot(tournament, entry)) return false
  tournament.taken.add(entry.id)
  if (entry.type === 'withdraw') tournament.withdrawn.push(entry.entrant)
  else tournament.decisions[entry.match] = { ...entry.result, loser: entry.loser }
  if (entry.type === 'withdraw' || tournament.feeds) advance(tournament)
  return true
}

/** Decides every match that needs no play. One pass does it, as matches follow their feeders. */
function advance(tournament: Tournament): void {
  const { decisions, byWithdrawal } = tournament
  for (let match = 0; match < decisions.length; match++) {
    if (decisions[match]) continue
    const decision = (decisions[match] = withoutPlay(tournament, match))
    if (decision?.how === 'walkover') byWithdrawal.push({ match, ...decision })
  }
}

function withoutPlay(tournament: Tournament, match: number): Decision | null {
  const [one, other] = occupants(tournament, match)
  if (one === undefined || other === undefined) return null

  const { ifNeeded } = tournament.rules
  if (ifNeeded?.round === tournament.rounds[match]!.key && !ifNeeded.test(tournament, match)) {
    return { how: 'not-needed', winner: other, loser: null }
  }
  if (one === null || other === null) return { how: 'bye', winner: one ?? other, loser: null }

  const oneGone = tournament.withdrawn.includes(one)
  const otherGone = tournament.withdrawn.includes(other)
  if (oneGone && otherGone) return { how: 'unplayed', winner: null, loser: null }
  if (oneGone) return { how: 'walkover', winner: other, loser: one }
  if (otherGone) return { how: 'walkover', winner: one, loser: other }
  return null
}

import type { TournamentEntry } from '#shared/events/tournament'
import type { EntrantId, Logged } from '#shared/events/types'
import { idsIn, matchNumbers, type Draw } from './draw'
import { whyNot } from './refusals'
import { occupants, type Decision, type Tournament, type TournamentRules } from './tournament'

export function startTournament(
  rules: TournamentRules,
  draw: Draw,
  entrants: readonly EntrantId[],
): Tournament {
  const tournament: Tournament = {
    rules,
    draw,
    entrants,
    numbers: matchNumbers(draw),
    rounds: draw.rounds.flatMap((round) => idsIn(round).map(() => round)),
    feeds: draw.fixtures.some((sources) => sources.some((one) => one instanceof Object)),
    decisions: draw.fixtures.map(() => null),
    withdrawn: [],
    byWithdrawal: [],
    taken: new Set(),
    waiting: [],
    lastAt: null,
  }
  advance(tournament)
  return tournament
}

export function take(tournament: Tournament, entry: Logged<TournamentEntry>): void {
  if (entry.voided) return
  // A restored result waits for the one before it, which may have been entered again since.
  if (enter(tournament, entry)) {
    tournament.lastAt = entry.at
    for (let count = Infinity; tournament.waiting.length < count;) {
      count = tournament.waiting.length
      tournament.waiting = tournament.waiting.filter((earlier) => !enter(tournament, earlier))
    }
  } else if (entry.type === 'result') tournament.waiting.push(entry)
}

/** Writes an entry if it fits, with all that follows from it. */
function enter(tournament: Tournament, entry: Logged<TournamentEntry>): boolean {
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

import type {
  MatchStatus,
  MatchView,
  RoundView,
  SectionView,
  Slot,
  TournamentView,
} from '#shared/events/tournament'
import type { Brief } from '#shared/events/event'
import type { MatchResult } from '#shared/events/types'
import { idsIn, pastByes, routes, type Round } from './draw'
import { champions, standings } from './standings'
import {
  isOver,
  nextMatch,
  occupants,
  opponents,
  type Decision,
  type Tournament,
} from './tournament'

/** A round robin of 64 has 2,016 matches, so a brief view has only the rounds that make this many. */
const BRIEF_MATCHES = 12

/** `playing` has the ids of the matches whose games have begun. */
export function tournamentView(
  tournament: Tournament,
  playing: readonly number[] = [],
  brief?: Brief,
): TournamentView {
  const { rules, draw, order } = tournament
  const matchView = matchViewer(tournament, playing)
  const shown = brief ? briefRounds(tournament, brief) : draw.rounds
  const rounds = draw.rounds.map((round): RoundView => {
    const { key, name, section } = round
    if (!shown.includes(round)) return { key, name, section, matches: [], sitsOut: null }
    const matches = idsIn(round).map(matchView)
    return { key, name, section, matches, sitsOut: sittingOut(tournament, round) }
  })
  const sections = rules.sections.map(({ key, name }) => ({
    key,
    name,
    rounds: rounds.filter(({ section }) => section === key),
  }))
  const table = standings(tournament)
  const next = nextMatch(tournament, playing)
  const afterNext = order.find(
    (match) => match !== next && !playing.includes(match) && opponents(tournament, match),
  )
  return {
    sections: sections.filter(hasAMatch),
    standings: table,
    ties: rules.ties?.(tournament) ?? [],
    playing: playing.map(matchView),
    next: next === null ? null : matchView(next),
    afterNext: afterNext === undefined ? null : matchView(afterNext),
    over: isOver(tournament),
    champions: champions(tournament, table),
  }
}

/** Three entrants have no match for third place, until a latecomer makes them four. */
const hasAMatch = ({ rounds }: SectionView) =>
  rounds.some(({ matches }) => matches.some(({ number }) => number !== null))

export function matchesShown({ sections, playing, next, afterNext }: TournamentView): number[] {
  const drawn = sections.flatMap(({ rounds }) => rounds.flatMap(({ matches }) => matches))
  return [...drawn, ...playing, next, afterNext].flatMap((match) => match?.id ?? [])
}

/** A bracket is drawn whole. */
function briefRounds(tournament: Tournament, { round }: Brief): readonly Round[] {
  const { rounds } = tournament.draw
  if (tournament.feeds) return rounds
  const atOnce = Math.ceil(BRIEF_MATCHES / idsIn(rounds[0]!).length)
  const next = nextMatch(tournament)
  const wanted = round ?? (next === null ? Infinity : rounds.indexOf(tournament.rounds[next]!))
  const first = Math.max(0, Math.min(wanted, rounds.length - atOnce))
  return rounds.slice(first, first + atOnce)
}

function sittingOut({ entrants, draw }: Tournament, round: Round) {
  if (round.section !== 'rounds') return null
  const seeds = new Set(idsIn(round).flatMap((match) => draw.fixtures[match]!))
  const idle = entrants.filter((_, index) => !seeds.has(index + 1))
  return idle.length === 1 ? idle[0]! : null
}

function matchViewer(tournament: Tournament, playing: readonly number[]) {
  const { draw, entrants, decisions, numbers, rounds } = tournament
  const sources = pastByes(draw)
  const { winnerTo } = routes(draw)

  function slot(match: number, side: 0 | 1): Slot {
    const entrant = occupants(tournament, match)[side]
    const source = sources[match]![side]
    if (entrant === null || source === null) return { type: 'bye' }
    if (entrant !== undefined || typeof source === 'number') {
      return { type: 'entrant', entrant: entrant!, seed: entrants.indexOf(entrant!) + 1 }
    }
    const label =
      'winnerOf' in source
        ? `Winner of match ${numbers[source.winnerOf]}`
        : `Loser of match ${numbers[source.loserOf]}`
    return { type: 'waiting', label }
  }

  return (id: number): MatchView => {
    const decision = decisions[id] ?? null
    const slots = [slot(id, 0), slot(id, 1)] as const
    return {
      id,
      number: numbers[id] ?? null,
      round: rounds[id]!.key,
      slots,
      status: statusOf(decision, slots, playing.includes(id)),
      winner: decision?.how === 'not-needed' ? null : (decision?.winner ?? null),
      result: resultOf(decision),
      winnerTo: winnerTo.get(id) ?? null,
    }
  }
}

function statusOf(decision: Decision | null, slots: readonly Slot[], begun: boolean): MatchStatus {
  if (decision) return decision.loser === null ? decision.how : 'finished'
  if (slots.some(({ type }) => type === 'bye')) return 'bye'
  if (slots.some(({ type }) => type === 'waiting')) return 'waiting'
  return begun ? 'playing' : 'ready'
}

function resultOf(decision: Decision | null): MatchResult | null {
  if (!decision || decision.loser === null) return null
  const { loser, ...result } = decision
  return result
}

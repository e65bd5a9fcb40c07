import type {
  MatchStatus,
  MatchView,
  RoundView,
  Slot,
  TournamentView,
} from '#shared/events/tournament'
import type { MatchResult } from '#shared/events/types'
import { idsIn, pastByes, type Draw, type Round } from './draw'
import { champions, standings } from './standings'
import { isOver, nextMatch, occupants, type Decision, type Tournament } from './tournament'

/** `playing` has the ids of the matches whose games have begun. */
export function tournamentView(
  tournament: Tournament,
  playing: readonly number[] = [],
): TournamentView {
  const { rules, draw } = tournament
  const matches = matchViews(tournament, playing)
  const rounds = draw.rounds.map((round) => roundView(tournament, round, matches))
  const sections = rules.sections.map(({ key, name }) => ({
    key,
    name,
    rounds: rounds.filter(({ section }) => section === key),
  }))
  const next = nextMatch(tournament, playing)
  return {
    kind: rules.kind,
    sections: sections.filter((section) => section.rounds.length > 0),
    standings: standings(tournament),
    next: next === null ? null : matches[next]!,
    over: isOver(tournament),
    champions: champions(tournament),
  }
}

function roundView({ entrants, draw }: Tournament, round: Round, all: MatchView[]): RoundView {
  const { first, size, ...name } = round
  const seeds = draw.fixtures.slice(first, first + size).flat()
  const idle =
    round.section === 'rounds' ? entrants.find((_, i) => !seeds.includes(i + 1)) : undefined
  return { ...name, matches: all.slice(first, first + size), sitsOut: idle ?? null }
}

function matchViews(tournament: Tournament, playing: readonly number[]): MatchView[] {
  const { draw, entrants, decisions, numbers } = tournament
  const sources = pastByes(draw)
  const { winnerTo, loserTo } = routes(draw)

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

  return draw.rounds.flatMap((round) =>
    idsIn(round).map((id) => {
      const decision = decisions[id] ?? null
      const slots = [slot(id, 0), slot(id, 1)] as const
      return {
        id,
        number: numbers[id] ?? null,
        round: round.key,
        slots,
        status: statusOf(decision, slots, playing.includes(id)),
        winner: decision?.how === 'not-needed' ? null : (decision?.winner ?? null),
        result: resultOf(decision),
        winnerTo: winnerTo.get(id) ?? null,
        loserTo: loserTo.get(id) ?? null,
      }
    }),
  )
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

function routes({ fixtures }: Draw) {
  const winnerTo = new Map<number, number>()
  const loserTo = new Map<number, number>()
  fixtures.forEach((fixture, match) => {
    for (const source of fixture) {
      if (source === null || typeof source === 'number') continue
      if ('winnerOf' in source) winnerTo.set(source.winnerOf, match)
      else loserTo.set(source.loserOf, match)
    }
  })
  return { winnerTo, loserTo }
}

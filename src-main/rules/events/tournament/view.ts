import type {
  MatchStatus,
  MatchView,
  RoundView,
  SectionKey,
  Slot,
  TournamentView,
} from '#shared/events/tournament'
import type { MatchResult } from '#shared/events/types'
import { idsIn, matchNumbers, pastByes, type Draw, type Round } from './draw'
import { champions, standings } from './standings'
import { isOver, nextMatch, occupants, type Outcome, type Tournament } from './tournament'

const SECTIONS: readonly (readonly [SectionKey, string])[] = [
  ['winners', "Winners' bracket"],
  ['losers', "Losers' bracket"],
  ['final', 'Grand final'],
  ['rounds', 'Rounds'],
]

/** `playing` has the ids of the matches whose games have begun. */
export function tournamentView(
  tournament: Tournament,
  playing: readonly number[] = [],
): TournamentView {
  const { kind, draw } = tournament
  const matches = matchViews(tournament, playing)
  const rounds = draw.rounds.map((round) => roundView(tournament, round, matches))
  const sections = SECTIONS.map(([key, name]) => ({
    key,
    name: kind === 'single-elimination' ? 'Bracket' : name,
    rounds: rounds.filter(({ section }) => section === key),
  }))
  const next = nextMatch(tournament, playing)
  return {
    kind,
    sections: sections.filter((section) => section.rounds.length > 0),
    standings: standings(tournament),
    next: next === null ? null : matches[next]!,
    over: isOver(tournament),
    champions: champions(tournament),
  }
}

function roundView(
  { kind, entrants, draw }: Tournament,
  round: Round,
  all: MatchView[],
): RoundView {
  const { first, size, ...name } = round
  const seeds = draw.fixtures.slice(first, first + size).flat()
  const idle = kind === 'round-robin' ? entrants.find((_, i) => !seeds.includes(i + 1)) : undefined
  return { ...name, matches: all.slice(first, first + size), sitsOut: idle ?? null }
}

function matchViews(tournament: Tournament, playing: readonly number[]): MatchView[] {
  const { draw, entrants, outcomes } = tournament
  const numbers = matchNumbers(draw)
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
      const outcome = outcomes[id] ?? null
      const slots = [slot(id, 0), slot(id, 1)] as const
      return {
        id,
        number: numbers[id] ?? null,
        round: round.key,
        slots,
        status: statusOf(outcome, slots, playing.includes(id)),
        winner: outcome?.how === 'not-needed' ? null : (outcome?.winner ?? null),
        result: resultOf(outcome),
        winnerTo: winnerTo.get(id) ?? null,
        loserTo: loserTo.get(id) ?? null,
      }
    }),
  )
}

function statusOf(outcome: Outcome | null, slots: readonly Slot[], begun: boolean): MatchStatus {
  if (outcome) return outcome.loser === null ? outcome.how : 'finished'
  if (slots.some(({ type }) => type === 'bye')) return 'bye'
  if (slots.some(({ type }) => type === 'waiting')) return 'waiting'
  return begun ? 'playing' : 'ready'
}

function resultOf(outcome: Outcome | null): MatchResult | null {
  if (!outcome || outcome.loser === null) return null
  const { loser, ...result } = outcome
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

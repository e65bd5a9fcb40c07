import {
  FEWEST_ENTRANTS,
  MOST_ENTRANTS,
  type PlannedRound,
  type TournamentEntry,
} from '#shared/events/tournament'
import type { EntrantId } from '#shared/events/types'
import { ok, refuse, type Result } from '#shared/result'
import type { Decided, DrawChoices, EventFormat, Fixture } from '../format'
import { idsIn, matchNumbers, numbered, seedsIn, type Draw } from './draw'
import { startTournament, take } from './fold'
import { whyNot, whyNotJoin, whyNotOpen } from './refusals'
import { champions, standings } from './standings'
import {
  isOver,
  nextMatch,
  opponents,
  type Settling,
  type Tournament,
  type TournamentRules,
} from './tournament'
import { matchesShown, tournamentView } from './view'

const checked = (state: Tournament, entry: Settling) => whyNot(state, entry) ?? ok([entry])

/** A format whose matches are all drawn at the start. */
export function tournamentFormat(
  rules: TournamentRules,
): EventFormat<Draw, Tournament, TournamentEntry> {
  return {
    takesComputers: true,
    fixedPairs: true,
    givenAway: 'walkover',
    words: {
      joined: 'joined',
      withdrew: 'withdrew',
      alreadyIn: 'is already in the draw',
      merged: 'the place that has got less far gives up any matches that it has left',
    },
    async schedule(entrants, choices = {}) {
      const draw = await drawFor(rules, entrants, choices)
      if (!draw.ok) return draw
      const rounds = plannedRounds(rules, draw.value)
      const matches = rounds.reduce((sum, round) => sum + (round.ifNeeded ? 0 : round.matches), 0)
      return ok({ rounds, matches })
    },
    setUp: (plan) => drawFor(rules, plan.entrants.length, plan),
    start: (draw, entrants) => startTournament(rules, draw, entrants.slice(0, seedsIn(draw))),
    take,
    actions: {
      join(state, { entrant, begun = [], at }) {
        const place = whyNotJoin(state, entrant) ?? rules.latecomers.place(state, begun)
        return place.ok ? ok([{ type: 'join', entrant, ...place.value, at }]) : place
      },
      withdraw: (state, action) => checked(state, { type: 'withdraw', ...action }),
      result(state, { fixture: match, result, at }) {
        const loser = opponents(state, match)?.find((entrant) => entrant !== result.winner)
        if (loser === undefined) return whyNotOpen(state, match)
        return checked(state, { type: 'result', match, loser, result, at })
      },
    },
    fixtures: (state) =>
      state.order.flatMap((match) => {
        const pair = opponents(state, match)
        return pair ? fixtureOf(state, match, ...pair) : []
      }),
    whyNotOpen,
    report(state, entry) {
      if (entry.type === 'join' || entry.type === 'merge') return undefined
      if (entry.type === 'withdraw') return { withdrew: entry.entrant }
      const { match, result, loser } = entry
      return { fixture: fixtureOf(state, match, result.winner, loser), result }
    },
    // A withdrawal with no match left to give away changes nothing, so it needs no place to fit.
    fits: ({ taken }, { type, id }) => type === 'withdraw' || taken.has(id),
    withResult(entry, result) {
      if (entry.type !== 'result') return entry
      const loser = result.winner === entry.loser ? entry.result.winner : entry.loser
      return { ...entry, result, loser }
    },
    walkovers: (state) =>
      state.byWithdrawal.map(({ match, winner, loser }): Decided => {
        const result = { winner, how: 'walkover' } as const
        return { fixture: fixtureOf(state, match, winner, loser), result }
      }),
    standings,
    champions,
    digest(state) {
      const round = state.rounds[nextMatch(state) ?? -1]
      return {
        summary: [`${state.entrants.length} entrants`, round?.name].filter(Boolean).join(', '),
        endedAt: isOver(state) ? state.lastAt : null,
        dueAt: null,
      }
    },
    view: (state, { playing, brief }) => ({ tournament: tournamentView(state, playing, brief) }),
    shown: (view) => ('tournament' in view ? matchesShown(view.tournament) : []),
  }
}

function fixtureOf(state: Tournament, match: number, one: EntrantId, other: EntrantId): Fixture {
  const { key, name } = state.rounds[match]!
  const sides = [[one], [other]] as const
  return { id: match, name: `Match ${state.numbers[match]}, ${name}`, sides, round: key }
}

async function drawFor(
  rules: TournamentRules,
  entrants: number,
  choices: DrawChoices,
): Promise<Result<Draw>> {
  if (entrants >= FEWEST_ENTRANTS && entrants <= MOST_ENTRANTS) {
    return ok(numbered(await rules.rounds(entrants, choices)))
  }
  const range = `${FEWEST_ENTRANTS} to ${MOST_ENTRANTS}`
  return refuse('bad-entrants', `A tournament takes ${range} entrants, not ${entrants}`)
}

/** The rounds that would have a match to play, in the order of play. */
function plannedRounds({ ifNeeded }: TournamentRules, draw: Draw): PlannedRound[] {
  const numbers = matchNumbers(draw)
  const rounds = draw.rounds.map((round) => ({
    key: round.key,
    name: round.name,
    section: round.section,
    matches: idsIn(round).filter((match) => numbers[match] !== null).length,
    ifNeeded: round.key === ifNeeded?.round,
  }))
  return rounds.filter(({ matches }) => matches > 0)
}

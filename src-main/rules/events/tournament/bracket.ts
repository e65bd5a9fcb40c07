import type { RoundName } from '#shared/events/tournament'
import type { EntrantId } from '#shared/events/types'
import { idsIn, type DrawnRound, type Source } from './draw'
import { tiersOf } from './standings'
import { occupants, stillIn, type Tournament } from './tournament'

const LAST_ROUNDS: Partial<Record<number, string>> = {
  2: 'Final',
  4: 'Semi-finals',
  8: 'Quarter-finals',
}

/** The round of a knockout that has `places` places, byes among them. */
export function knockoutRound(places: number): RoundName {
  const name = LAST_ROUNDS[places] ?? `Round of ${places}`
  return { key: `last-${places}`, name, section: 'winners' }
}

interface RoundNames {
  winners(places: number): RoundName
  /** Without it there is no losers' bracket. */
  losers?(number: number, of: number): RoundName
}

/**
 * A bracket's rounds, in the order of play. brackets-manager makes the draw: the seeding, and where
 * each loser drops. It does not take the results, because a bracket of its own can stall after a
 * match from which both have withdrawn. It is imported on demand, so that a launch does not load it.
 */
export async function bracketRounds(entrants: number, names: RoundNames): Promise<DrawnRound[]> {
  const { BracketsManager } = await import('brackets-manager')
  const { InMemoryDatabase } = await import('brackets-memory-db')
  const manager = new BracketsManager(new InMemoryDatabase())
  const size = 2 ** Math.ceil(Math.log2(entrants))
  const stage = await manager.create.stage({
    tournamentId: 0,
    name: 'Draw',
    type: names.losers ? 'double_elimination' : 'single_elimination',
    settings: { size, seedOrdering: ['inner_outer'], grandFinal: 'simple' },
  })
  const data = await manager.get.stageData(stage.id)
  const [winners = [], losers = []] = data.group.map((group) =>
    data.round
      .filter((round) => round.group_id === group.id)
      .map((round) => data.match.filter((match) => match.round_id === round.id)),
  )

  // Each winners' round is played just before the losers' round that its losers drop into.
  const rounds = [
    ...winners.map((matches, index) => ({
      name: names.winners(2 * matches.length),
      turn: 2 * index - 0.5,
      matches,
    })),
    ...losers.map((matches, index) => ({
      name: names.losers!(index + 1, losers.length),
      turn: index + 1,
      matches,
    })),
  ].sort((a, b) => a.turn - b.turn)
  const inOrder = rounds.flatMap(({ matches }) => matches)

  const sources = new Map(inOrder.map(({ id }) => [id, [] as Source[]]))
  const seeded = (seed: number) => (seed <= entrants ? seed : null)
  for (const { id, opponent1, opponent2 } of winners[0]!) {
    sources.set(id, [seeded(opponent1!.position!), seeded(opponent2!.position!)])
  }
  for (const match of [...winners, ...losers].flat()) {
    const [onWin, onLoss] = await manager.find.nextMatches(match.id)
    if (onWin) sources.get(onWin.id)?.push({ winnerOf: inOrder.indexOf(match) })
    if (onLoss) sources.get(onLoss.id)?.push({ loserOf: inOrder.indexOf(match) })
  }
  return rounds.map(({ name, matches }) => ({
    ...name,
    fixtures: matches.map(({ id }) => sources.get(id) as [Source, Source]),
  }))
}

/** By the round in which each went out. Those who play for third place are out already. */
export function byRoundReached(tournament: Tournament): EntrantId[][] {
  const { draw, decisions, entrants } = tournament
  const reached = new Map<EntrantId, number>()
  draw.rounds.forEach((round, index) => {
    for (const entrant of idsIn(round).flatMap((match) => occupants(tournament, match))) {
      if (typeof entrant === 'number') reached.set(entrant, index)
    }
  })
  const playing = stillIn(tournament)
  const champion = decisions.at(-1)?.winner
  return tiersOf(entrants, (entrant) => {
    const furthest = reached.get(entrant)!
    const { section, first } = draw.rounds[furthest]!
    if (section === 'third') return [furthest, Number(decisions[first]?.winner === entrant)]
    return [entrant === champion || playing.has(entrant) ? draw.rounds.length : furthest, 0]
  })
}

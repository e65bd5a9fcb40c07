import type { RoundName, TournamentKind } from '#shared/events/tournament'
import type { Draw, Fixture, Round, Source } from './draw'
import { GRAND_FINAL, knockoutRound, losersRound, RESET, tableRound, winnersRound } from './rounds'

type DrawnRound = RoundName & { readonly fixtures: readonly Fixture[] }

/**
 * brackets-manager makes the draw: the seeding, where each loser drops, and a round robin's
 * rounds. It does not take the results, because a bracket of its own can stall after a match from
 * which both have withdrawn. It is imported on demand, so that launching the app does not load it.
 */
export async function makeDraw(kind: TournamentKind, entrants: number): Promise<Draw> {
  if (kind === 'round-robin') return joined(await tableRounds(entrants))
  if (kind === 'single-elimination') return joined(await bracketRounds(entrants, false))
  const rounds = await bracketRounds(entrants, true)
  const last = rounds.reduce((sum, { fixtures }) => sum + fixtures.length, 0) - 1
  const winnersFinal = rounds.findLastIndex(({ section }) => section === 'winners')
  const unbeaten = { winnerOf: joined(rounds).rounds[winnersFinal]!.first }
  // Two entrants have no losers' bracket, but it still takes two defeats to put one of them out.
  const challenger = entrants === 2 ? { loserOf: last } : { winnerOf: last }
  return joined([
    ...rounds,
    { ...GRAND_FINAL, fixtures: [[unbeaten, challenger]] },
    { ...RESET, fixtures: [[{ loserOf: last + 1 }, { winnerOf: last + 1 }]] },
  ])
}

async function tableRounds(entrants: number): Promise<DrawnRound[]> {
  const { helpers } = await import('brackets-manager')
  const seeds = Array.from({ length: entrants }, (_, index) => index + 1)
  return helpers
    .makeRoundRobinMatches(seeds)
    .map((fixtures, index) => ({ ...tableRound(index + 1), fixtures }))
}

/** The winners' rounds, and the losers' if asked for, in the order of play. */
async function bracketRounds(entrants: number, double: boolean): Promise<DrawnRound[]> {
  const { BracketsManager } = await import('brackets-manager')
  const { InMemoryDatabase } = await import('brackets-memory-db')
  const manager = new BracketsManager(new InMemoryDatabase())
  const size = 2 ** Math.ceil(Math.log2(entrants))
  const stage = await manager.create.stage({
    tournamentId: 0,
    name: 'Draw',
    type: double ? 'double_elimination' : 'single_elimination',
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
      name: (double ? winnersRound : knockoutRound)(2 * matches.length),
      turn: 2 * index - 0.5,
      matches,
    })),
    ...losers.map((matches, index) => ({
      name: losersRound(index + 1, losers.length),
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

function joined(drawn: readonly DrawnRound[]): Draw {
  const rounds: Round[] = []
  const all: Fixture[] = []
  for (const { fixtures, ...name } of drawn) {
    rounds.push({ ...name, first: all.length, size: fixtures.length })
    all.push(...fixtures)
  }
  return { rounds, fixtures: all }
}

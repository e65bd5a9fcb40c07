import type { Standing, Tally } from '#shared/events/tournament'
import type { EntrantId } from '#shared/events/types'
import { idsIn } from './draw'
import { tallies } from './tally'
import { isOver, occupants, stillIn, type Tournament } from './tournament'

/** Best first. Entrants who share a place are in seed order. */
export function standings(tournament: Tournament): Standing[] {
  const { kind, entrants, withdrawn } = tournament
  const table = tallies(tournament, entrants)
  const playing = stillIn(tournament)
  const tiers =
    kind === 'round-robin' ? byResults(tournament, table) : byProgress(tournament, playing)

  const rows: Standing[] = []
  for (const tier of tiers) {
    const place = rows.length + 1
    for (const entrant of tier) {
      rows.push({
        entrant,
        seed: entrants.indexOf(entrant) + 1,
        place,
        shared: tier.length > 1,
        withdrawn: withdrawn.includes(entrant),
        stillIn: playing.has(entrant),
        ...table.get(entrant)!,
      })
    }
  }
  return rows
}

/** Nobody until the end, and then all who hold first place. */
export function champions(tournament: Tournament): EntrantId[] {
  if (!isOver(tournament)) return []
  return standings(tournament).flatMap(({ place, entrant }) => (place === 1 ? [entrant] : []))
}

/** By wins, and then by a table among the tied. Those who withdrew follow those who stayed. */
function byResults(tournament: Tournament, table: Map<EntrantId, Tally>): EntrantId[][] {
  const stayed = (entrant: EntrantId) => (tournament.withdrawn.includes(entrant) ? 0 : 1)
  const byWins = tiersOf(tournament.entrants, (one) => [stayed(one), table.get(one)!.won])
  return byWins.flatMap((tied) => {
    if (tied.length === 1) return [tied]
    const among = tallies(tournament, tied)
    return tiersOf(tied, (entrant) => {
      const { won, sets, games, points, score } = among.get(entrant)!
      return [won, sets[0] - sets[1], games[0] - games[1], points[0] - points[1], score[0]]
    })
  })
}

/** By the round in which each went out. */
function byProgress(tournament: Tournament, playing: Set<EntrantId>): EntrantId[][] {
  const { draw, outcomes, entrants } = tournament
  const reached = new Map<EntrantId, number>()
  draw.rounds.forEach((round, index) => {
    for (const entrant of idsIn(round).flatMap((match) => occupants(tournament, match))) {
      if (typeof entrant === 'number') reached.set(entrant, index)
    }
  })
  const champion = outcomes.at(-1)?.winner
  return tiersOf(entrants, (entrant) => [
    entrant === champion || playing.has(entrant) ? draw.rounds.length : reached.get(entrant)!,
  ])
}

/** Groups of level entrants, best first. Each mark counts only where those before it are equal. */
function tiersOf(entrants: readonly EntrantId[], marksOf: (entrant: EntrantId) => number[]) {
  const marked = entrants.map((entrant) => ({ entrant, marks: marksOf(entrant) }))
  marked.sort((a, b) => b.marks.map((mark, i) => mark - a.marks[i]!).find(Boolean) ?? 0)
  const tiers = new Map<string, EntrantId[]>()
  for (const { entrant, marks } of marked) {
    tiers.set(marks.join(), [...(tiers.get(marks.join()) ?? []), entrant])
  }
  return [...tiers.values()]
}

import type { Standing } from '#shared/events/tournament'
import type { EntrantId } from '#shared/events/types'
import { idsIn } from './draw'
import { tallies } from './tally'
import { isOver, occupants, stillIn, type Occupant, type Tournament } from './tournament'

/** Best first. Entrants who share a place are in seed order. */
export function standings(tournament: Tournament): Standing[] {
  const { rules, entrants, withdrawn } = tournament
  const table = tallies(tournament, [entrants])
  const playing = stillIn(tournament)
  const unsettled = inUnfinishedRounds(tournament)

  const rows: Standing[] = []
  for (const tier of rules.tiers(tournament, table)) {
    const place = rows.length + 1
    for (const entrant of tier) {
      rows.push({
        entrant,
        seed: entrants.indexOf(entrant) + 1,
        place,
        settled: !unsettled.has(entrant),
        withdrawn: withdrawn.includes(entrant),
        stillIn: playing.has(entrant),
        ...table.get(entrant)!,
      })
    }
  }
  return rows
}

/** Everyone who is drawn in the first round that has a match to come, or in a later one. */
function inUnfinishedRounds(tournament: Tournament): Set<Occupant> {
  const rounds = tournament.draw.rounds.map(idsIn)
  const first = rounds.findIndex((ids) => ids.some((match) => !tournament.decisions[match]))
  const matches = first < 0 ? [] : rounds.slice(first).flat()
  return new Set(matches.flatMap((match) => occupants(tournament, match)))
}

/** Nobody until the end, and then all who hold first place. */
export function champions(tournament: Tournament, known?: readonly Standing[]): EntrantId[] {
  if (!isOver(tournament)) return []
  return (known ?? standings(tournament)).flatMap(({ place, entrant }) =>
    place === 1 ? [entrant] : [],
  )
}

/** Groups of level entrants, best first. Each mark counts only where those before it are equal. */
export function tiersOf(entrants: readonly EntrantId[], marksOf: (entrant: EntrantId) => number[]) {
  const marked = entrants.map((entrant) => ({ entrant, marks: marksOf(entrant) }))
  marked.sort((a, b) => b.marks.map((mark, i) => mark - a.marks[i]!).find(Boolean) ?? 0)
  const tiers = new Map<string, EntrantId[]>()
  for (const { entrant, marks } of marked) {
    tiers.set(marks.join(), [...(tiers.get(marks.join()) ?? []), entrant])
  }
  return [...tiers.values()]
}

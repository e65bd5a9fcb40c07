import type { RoundName } from '#shared/events/tournament'

/** Who fills a slot: a seed (from 1), nobody, or someone from an earlier match. */
export type Source = number | null | { readonly winnerOf: number } | { readonly loserOf: number }
export type Sources = readonly [Source, Source]

export interface Round extends RoundName {
  /** The ids of its matches run from `first`. */
  readonly first: number
  readonly size: number
  /** The ids of any matches that latecomers have added to it. */
  readonly added?: readonly number[]
}

/** Who can meet whom, and when. No result changes it, but a latecomer does. */
export interface Draw {
  readonly rounds: readonly Round[]
  /** A match comes after all that feed it. An index is an id. */
  readonly fixtures: readonly Sources[]
}

export const idsIn = ({ first, size, added = [] }: Round) =>
  Array.from({ length: size }, (_, i) => first + i).concat(added)

export const seedsIn = ({ fixtures }: Draw) =>
  new Set(fixtures.flat().filter((source) => typeof source === 'number')).size

/** By id, the matches that each one's winner and loser go to. */
export function routes({ fixtures }: Draw) {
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

export type DrawnRound = RoundName & { readonly fixtures: readonly Sources[] }

/** Gives the matches their ids, from rounds in the order of play. */
export function numbered(drawn: readonly DrawnRound[]): Draw {
  const rounds: Round[] = []
  const all: Sources[] = []
  for (const { fixtures, ...name } of drawn) {
    rounds.push({ ...name, first: all.length, size: fixtures.length })
    all.push(...fixtures)
  }
  return { rounds, fixtures: all }
}

/** The fixtures as players see them: each source followed back through the draw's byes. */
export function pastByes({ fixtures }: Draw): Sources[] {
  const seen: Sources[] = []
  const follow = (source: Source): Source => {
    if (source === null || typeof source === 'number') return source
    const [one, other] = seen['winnerOf' in source ? source.winnerOf : source.loserOf]!
    if (one !== null && other !== null) return source
    return 'winnerOf' in source ? (one ?? other) : null
  }
  for (const [one, other] of fixtures) seen.push([follow(one), follow(other)])
  return seen
}

/** By id, the numbers by which players know the matches. Byes have none, and none given changes. */
export function matchNumbers(draw: Draw, given: readonly (number | null)[] = []) {
  let last = given.filter((number) => number !== null).length
  return pastByes(draw).map((fixture, id) => given[id] ?? (fixture.includes(null) ? null : ++last))
}

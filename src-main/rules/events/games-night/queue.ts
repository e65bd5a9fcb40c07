import type { EntrantId, Sides } from '#shared/events/types'

/** Someone who is here to play. */
export interface Queued {
  readonly entrant: EntrantId
  /** Their matches, and those that they are let off for arriving late or taking a break. */
  readonly turns: number
  /** How many matches running they have sat out. */
  readonly waited: number
}

/** How many play a match. */
export type Size = 2 | 4

export const longestWait = (people: number, size: Size) => Math.ceil(people / size)

/** The next in line first. */
export const inLine = (queue: readonly Queued[]) =>
  queue.toSorted((a, b) => a.turns - b.turns || b.waited - a.waited)

export function queueAfter(queue: readonly Queued[], playing: readonly EntrantId[]): Queued[] {
  return queue.map(({ entrant, turns, waited }) =>
    playing.includes(entrant)
      ? { entrant, turns: turns + 1, waited: 0 }
      : { entrant, turns, waited: waited + 1 },
  )
}

export const queueAfterAll = (queue: readonly Queued[], matches: readonly { sides: Sides }[]) =>
  matches.reduce((before, { sides }) => queueAfter(before, sides.flat()), queue)

/** How many would wait too long even if, from here on, everyone played strictly in line. */
export function keptWaiting(queue: readonly Queued[], size: Size): number {
  const limit = longestWait(queue.length, size)
  return inLine(queue).filter(({ waited }, place) => waited + Math.floor(place / size) > limit)
    .length
}

/**
 * Every group that may play next. Those in `staying` come first, then anyone who has waited as long
 * as is allowed, and then the fewest turns. There is a choice only among equals.
 */
export function groupsDue(queue: readonly Queued[], size: Size, staying: readonly EntrantId[]) {
  const limit = longestWait(queue.length, size)
  const rank = ({ entrant, turns, waited }: Queued) =>
    staying.includes(entrant) ? Number.MIN_SAFE_INTEGER : waited >= limit ? -waited : turns
  const line = inLine(queue)
  const last = line.map(rank).sort((a, b) => a - b)[size - 1]!
  const sure = line.filter((one) => rank(one) < last)
  const equals = line.filter((one) => rank(one) === last)
  return choices(equals, size - sure.length).map((chosen) =>
    [...sure, ...chosen].map(({ entrant }) => entrant),
  )
}

/** Every way to choose so many, the earliest first. */
export function choices<T>(items: readonly T[], count: number): T[][] {
  if (count === 0) return [[]]
  return items.flatMap((item, index) =>
    choices(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]),
  )
}

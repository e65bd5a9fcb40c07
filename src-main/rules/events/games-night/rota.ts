import type { EntrantId, Sides } from '#shared/events/types'
import { choices, groupsDue, keptWaiting, queueAfter, type Queued, type Size } from './queue'

export interface Rota {
  readonly queue: readonly Queued[]
  readonly size: Size
  /** Every match before the one to be drawn. */
  readonly past: readonly Sides[]
  readonly strength: (entrant: EntrantId) => number
}

type Two = readonly EntrantId[]

/** Looking ahead stops after weighing this many matches, so that a draw is quick and repeatable. */
const MOST_WEIGHED = 6000
/** More people than this have so many pairs that a night is over before they run short. */
const MOST_TO_PLAN_FOR = 9

const opponentsIn = ([one, other]: Sides) => one.flatMap((a) => other.map((b) => [a, b]))
const partnersIn = (sides: Sides) => sides.filter(({ length }) => length === 2)

/** The pairs that are not to repeat: partners in doubles, and opponents in singles. */
const pairsIn = (sides: Sides, size: Size) => (size === 4 ? partnersIn(sides) : opponentsIn(sides))

function counter(pairs: readonly Two[]): (pair: Two) => number {
  const keyOf = ([a, b]: Two) => (a! < b! ? `${a} ${b}` : `${b} ${a}`)
  const met = Map.groupBy(pairs, keyOf)
  return (pair) => met.get(keyOf(pair))?.length ?? 0
}

const sum = <T>(items: readonly T[], worth: (item: T) => number) =>
  items.reduce((total, item) => total + worth(item), 0)

function waysToSplit([first, ...others]: readonly EntrantId[]): Sides[] {
  if (others.length === 1) return [[[first!], others]]
  return others.map((partner) => [[first!, partner], others.filter((one) => one !== partner)])
}

/** The matches that the first two rules allow, best first by the third. */
function optionsOf({ queue, size, past, strength }: Rota, staying: readonly EntrantId[] = []) {
  const paired = counter(past.flatMap((sides) => pairsIn(sides, size)))
  const opposed = counter(past.flatMap(opponentsIn))
  const everyone = queue.map(({ entrant }) => entrant)
  const fewest = Math.min(...choices(everyone, 2).map(paired))

  const groups = groupsDue(queue, size, staying).map((group) => ({
    group,
    late: keptWaiting(queueAfter(queue, group), size),
  }))
  const leastLate = Math.min(...groups.map(({ late }) => late))
  return groups
    .flatMap(({ group, late }) => (late === leastLate ? waysToSplit(group) : []))
    .map((sides) => ({
      sides,
      repeats: sum(pairsIn(sides, size), (pair) => paired(pair) - fewest),
      meetings: sum(opponentsIn(sides), opposed),
      gap: Math.abs(sum(sides[0], strength) - sum(sides[1], strength)),
    }))
    .sort((a, b) => a.repeats - b.repeats || a.meetings - b.meetings || a.gap - b.gap)
}

/** How many matches ahead are worth looking at. */
function horizonOf({ queue: { length: people }, size, past }: Rota): number {
  const perfect = Math.floor((people * (people - 1)) / size)
  if (people <= MOST_TO_PLAN_FOR) return perfect - (past.length % perfect)
  // The last two of a round have no choice of opponent, whereas the last four have of partner.
  return size === 2 ? Math.ceil(people / 2) : 1
}

/**
 * The next match. Taking the best each time can leave only repeats for later, so this takes the
 * best of those that begin the longest run without one.
 */
export function draw(rota: Rota, staying: readonly EntrantId[] = []): Sides {
  const people = rota.queue.length
  const horizon = horizonOf(rota)
  let weighed = 0

  function longestRun(from: Rota, options: ReturnType<typeof optionsOf>, wanted: number) {
    let best = { sides: options[0]!.sides, length: 0 }
    for (const { sides, repeats } of options) {
      if (repeats > 0 || best.length === wanted || weighed > MOST_WEIGHED) break
      let length = 1
      if (wanted > 1) {
        const queue = queueAfter(from.queue, sides.flat())
        const next = { ...from, queue, past: [...from.past, sides] }
        const later = optionsOf(next)
        weighed += later.length + people
        length += longestRun(next, later, wanted - 1).length
      }
      if (length > best.length) best = { sides, length }
    }
    return best
  }
  return longestRun(rota, optionsOf(rota, staying), horizon).sides
}

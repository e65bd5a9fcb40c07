import type { Levelling, NightView, Pairing } from '#shared/events/games-night'
import { facing, leadOf } from '../sides'
import { MINUTE, plays, queueOf, sizeOf, type Night } from './night'
import { choices, inLine, queueAfter, type Queued } from './queue'
import { tableOf } from './table'

/** Long enough for the question not to come straight back. */
export const moreMinutes = ({ setup }: Night) => 15 * Math.ceil(setup.matchMinutes / 5)

/** With two matches' time left or, on a short night, a quarter of it. */
export function isClosing({ setup, open, endsAt, lastMatches, endedAt }: Night, at: number) {
  if (endedAt !== null || open[0]?.by === 'final') return false
  if (lastMatches !== null) return lastMatches === 0
  const warning = Math.min(2 * setup.matchMinutes, (setup.minutes ?? Infinity) / 4)
  return endsAt !== null && at >= endsAt - warning * MINUTE
}

/** How many turns would have to be added or taken away to make everyone's the same. */
function unevenness(queue: readonly Queued[]): number {
  const middle = inLine(queue)[queue.length >> 1]!.turns
  return queue.reduce((sum, { turns }) => sum + Math.abs(turns - middle), 0)
}

export function levellingOf(night: Night): Levelling {
  let queue = queueOf(night)
  if (queue.length < 2) return { matches: 0, exact: true }
  const drawn = night.open.filter(({ by }) => by !== 'final')
  const size = sizeOf(night)
  const gaps: number[] = []
  // Whatever can be levelled is within a match for each person, after those that are drawn.
  for (let match = 0; match <= drawn.length + queue.length; match++) {
    gaps.push(match === 0 && night.begun !== null ? Infinity : unevenness(queue))
    const due = inLine(queue).map(({ entrant }) => entrant)
    queue = queueAfter(queue, drawn[match]?.sides.flat() ?? due.slice(0, size))
  }
  const least = Math.min(...gaps)
  return { matches: gaps.indexOf(least), exact: least === 0 && turnsAreMatches(night) }
}

/** Whether level turns mean level counts, which they do not once someone has been let off any. */
function turnsAreMatches(night: Night): boolean {
  const played = new Map(tableOf(night).map(({ entrant, played }) => [entrant, played]))
  return new Set(queueOf(night).map(({ entrant, turns }) => turns - played.get(entrant)!)).size <= 1
}

const contenders = (night: Night) =>
  tableOf(night).filter(({ played, belowLine }) => played > 0 && !belowLine)

/** The top two, or any two with as good a claim. */
function topPairs(night: Night) {
  const rows = contenders(night)
  return choices(rows, 2).filter((pair) => pair.every(({ place }, at) => place === rows[at]!.place))
}

export const isBetweenTopTwo = (night: Night, match: Pairing) =>
  topPairs(night).some((pair) => pair.every(({ entrant }) => plays(match, entrant)))

/** Those pairs, provided that they have not gone home and that the court is free. */
export function finalsOf(night: Night): NightView['finals'] {
  if (night.endedAt !== null || night.begun !== null) return []
  return topPairs(night)
    .filter((pair) => pair.every(({ presence }) => presence !== 'gone'))
    .map(([first, second]) => [first!.entrant, second!.entrant])
}

/** A change to the table can leave the final with the wrong people in it. */
export function doubtOverFinal(night: Night): string | undefined {
  const final = night.final ?? night.open.find(({ by }) => by === 'final')
  if (!final || isBetweenTopTwo(night, final)) return undefined
  const stands = night.final || night.begun !== null
  return `The finalists would no longer be the top two, ${stands ? 'but the final would stand' : 'so the final would be called off'}`
}

export function finalOf({ final }: Night): NightView['final'] {
  if (!final) return null
  return { loser: leadOf(facing(final.sides, final.result.winner)![1]), result: final.result }
}

export function podiumOf(night: Night): NightView['podium'] {
  if (night.endedAt === null) return []
  const final = finalOf(night)
  // A final that was given away can be between two names that have since been merged.
  const finalists = final ? [...new Set([final.result.winner, final.loser])] : []
  const others = contenders(night).filter(({ entrant }) => !finalists.includes(entrant))
  const steps = [
    ...finalists.map((entrant) => [entrant]),
    ...[...Map.groupBy(others, ({ place }) => place).values()].map((level) =>
      level.map(({ entrant }) => entrant),
    ),
  ]
  return steps
    .map((entrants, index) => ({ place: 1 + steps.slice(0, index).flat().length, entrants }))
    .filter(({ place }) => place <= 3)
}

import type { NightEntry, Pairing } from '#shared/events/games-night'
import type { EntrantId, Sides } from '#shared/events/types'
import { isBetweenTopTwo } from './ending'
import { fitting, plays, presenceOf, queueOf, sizeOf, type Night } from './night'
import { inLine, queueAfterAll } from './queue'
import { draw } from './rota'
import { tableOf } from './table'

/** The match on court, and the one after it. */
const SHOWN = 2

export const nextId = ({ drawn }: Night, made: readonly Pairing[] = []) =>
  Math.max(0, ...drawn.keys(), ...made.map(({ id }) => id)) + 1

/** The entry that fills the matches to come, and mends any that has lost a player. */
export function pairingsDue(night: Night, at: number): NightEntry[] {
  if (night.endedAt !== null) return []
  const open = matchesToCome(night)
  const same = open.length === night.open.length && open.every((one, i) => one === night.open[i])
  return same ? [] : [{ type: 'pairings', open, at }]
}

const canGoOn = (night: Night, final: Pairing) =>
  final.sides.flat().every((one) => presenceOf(night, one) !== 'gone') &&
  (night.begun === final.id || isBetweenTopTwo(night, final))

function matchesToCome(night: Night): readonly Pairing[] {
  const [onCourt] = night.open
  const final = onCourt?.by === 'final' ? onCourt : null
  if (final && canGoOn(night, final)) return night.open

  const isHere = (entrant: EntrantId) => presenceOf(night, entrant) === 'here'
  const before = final ? [] : fitting(night)
  const open: Pairing[] = []
  let redrawn = false
  for (let index = 0; index < SHOWN; index++) {
    // What the rota drew to follow a match that has since changed may no longer be fair.
    const old: Pairing | undefined = redrawn && !before[index]?.by ? undefined : before[index]
    if (old && (old.id === night.begun || old.sides.flat().every(isHere))) open.push(old)
    else if (queueOf(night).length >= 2) {
      const sides = drawAfter(night, open, old?.sides.flat())
      open.push({ id: nextId(night, open), sides })
      redrawn = true
    }
  }
  return open
}

function drawAfter(night: Night, earlier: readonly Pairing[], staying?: EntrantId[]): Sides {
  const rota = {
    queue: queueAfterAll(queueOf(night), earlier),
    size: sizeOf(night),
    past: [...night.closed, ...earlier].map(({ sides }) => sides),
    strength: strengthsIn(night),
  }
  return draw(rota, staying)
}

/** Tonight's form, with a win and a loss thrown in. Seeds count only between equals. */
function strengthsIn(night: Night) {
  const seeds = [...night.people.keys()]
  const strengths = new Map(
    tableOf(night).map(({ entrant, won, played }) => {
      const form = Math.round((100 * (won + 1)) / (played + 2))
      return [entrant, 100 * form - seeds.indexOf(entrant)]
    }),
  )
  return (entrant: EntrantId) => strengths.get(entrant)!
}

/** Those who are here and not in a match, the next in line first. */
export function benchFor(night: Night, match: Pairing): EntrantId[] {
  const earlier = night.open.slice(0, night.open.indexOf(match))
  return inLine(queueAfterAll(queueOf(night), earlier))
    .map(({ entrant }) => entrant)
    .filter((entrant) => !plays(match, entrant))
}

/** The matches to come, once `on` has the place of `off`. If both were in it, they change places. */
export function swapped(night: Night, match: Pairing, off: EntrantId, on: EntrantId): Pairing[] {
  const change = (side: Sides[0]) => side.map((one) => (one === off ? on : one === on ? off : one))
  const sides = [change(match.sides[0]), change(match.sides[1])] as const
  const index = night.open.indexOf(match)
  return [
    ...night.open.slice(0, index),
    { id: nextId(night), sides, by: 'swap' },
    ...night.open.slice(index + 1).filter(({ by }) => by),
  ]
}

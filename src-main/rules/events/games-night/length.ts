import type { Input } from '#shared/contract'
import type { NightFormats } from '#shared/events/games-night'
import { hasSets, type Format } from '#shared/tennis/types'
import { minutesFor } from '../../tennis/length'

/** Shortest first. Anything longer would keep people waiting for most of an hour. */
const FORMATS: readonly Format[] = ['game', 'tiebreak', 'short-set', 'set']
const SEVERAL = 5
/** A single game is the default only where a tiebreak would leave someone with fewer. */
const FEWEST = 3
/** An allowance for changing seats. */
const MINUTES_BETWEEN = 1
/** Nobody should sit out for longer than this. */
const LONGEST_WAIT = 20

/** The formats on offer, and the longest past a tiebreak that gives several matches and short waits. */
export function nightFormats({ people, minutes, mode }: Input<'nightFormats'>): NightFormats {
  const size = mode === 'doubles' && people >= 4 ? 4 : 2
  const matchesOf = (format: Format) =>
    (minutes ?? Infinity) / (minutesFor(format) + MINUTES_BETWEEN)
  const formats = FORMATS.map((format) => {
    const each = minutes ? Math.round((matchesOf(format) * size) / people) : null
    return { format, minutes: minutesFor(format), each }
  })
  const fitting = formats.findLast(
    (one) =>
      hasSets(one.format) &&
      (one.each ?? 0) >= SEVERAL &&
      one.minutes * Math.ceil(people / size) <= LONGEST_WAIT,
  )
  const tooFew = Math.floor(matchesOf('tiebreak')) * size < FEWEST * people
  return { suggested: fitting?.format ?? (tooFew ? 'game' : 'tiebreak'), formats }
}

import type { Input } from '#shared/contract'
import type { NightFormats } from '#shared/events/games-night'
import type { Format } from '#shared/tennis/types'
import { minutesFor } from '../../tennis/length'

/** Shortest first. Anything longer would keep people waiting for most of an hour. */
const FORMATS: readonly Format[] = ['game', 'tiebreak', 'short-set', 'set']
const SEVERAL = 5
/** An allowance for changing seats. */
const MINUTES_BETWEEN = 1
/** Nobody should sit out for longer than this. */
const LONGEST_WAIT = 20

/** The formats on offer, and the longest that gives everyone several matches and short waits. */
export function nightFormats({ people, minutes, mode }: Input<'nightFormats'>): NightFormats {
  const size = mode === 'doubles' && people >= 4 ? 4 : 2
  const formats = FORMATS.map((format) => {
    const matches = minutes && minutes / (minutesFor(format) + MINUTES_BETWEEN)
    const each = matches ? Math.round((matches * size) / people) : null
    return { format, minutes: minutesFor(format), each }
  })
  const fitting = formats.findLast(
    (one) => (one.each ?? 0) >= SEVERAL && one.minutes * Math.ceil(people / size) <= LONGEST_WAIT,
  )
  return { suggested: fitting?.format ?? (minutes ? 'game' : 'tiebreak'), formats }
}

import type { Stake } from '#shared/events/courtside'
import type { MarginUnit, NightRow, Pairing } from '#shared/events/games-night'
import type { EntrantId, EventSide } from '#shared/events/types'
import { hasSets, type Format } from '#shared/tennis/types'
import { gamesToWin, SETS_TO_WIN, TIEBREAK_POINTS } from '../../tennis/score'
import { leadOf } from '../sides'
import { marginUnitOf, type Night } from './night'
import { tableOf } from './table'

const GAME_POINTS = 4
/** A game or a tiebreak that is played out is won by two, so "by 1" would only puzzle. */
const LEAST_TOLD = 2

const span = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, step) => least + step)

/** Every margin that a winner can have, the least first. A walkover's is 0. */
function marginsOf(format: Format, unit: MarginUnit): number[] {
  if (!hasSets(format)) {
    return span(0, unit === 'games' ? 1 : format === 'game' ? GAME_POINTS : TIEBREAK_POINTS)
  }
  // Sets put no limit on the points, either way, so nothing is certain of a table that goes by them.
  if (unit === 'points') return []
  const [sets, games] = [SETS_TO_WIN[format], gamesToWin(format)]
  // At worst, each set won was won by a game and each set lost was lost to love.
  return span(Math.min(0, sets - (sets - 1) * games), sets * games)
}

function tableAfter(night: Night, match: Pairing, side: EventSide, margin: number): NightRow[] {
  const score = [Math.max(margin, 0), Math.max(-margin, 0)] as const
  const result = { winner: leadOf(side), how: 'played', points: score, games: score } as const
  return tableOf({ ...night, closed: [...night.closed, { ...match, result }] })
}

/** Top may be shared. To be in the top two or three, no more than that may be level or better. */
function isWithin(table: readonly NightRow[], entrant: EntrantId, within: number) {
  const { place, played, belowLine } = table.find((row) => row.entrant === entrant)!
  if (played === 0 || belowLine) return false
  return within === 1 ? place === 1 : table.filter((row) => row.place <= place).length <= within
}

/** The most that can be promised to the side for a win, if anything worth saying can. */
export function stakeOf(
  night: Night,
  match: Pairing,
  side: EventSide,
  format: Format,
): Stake | null {
  if (match.by === 'final') return null
  const now = tableOf(night)
  const endings = marginsOf(format, marginUnitOf(night)).map((margin) => ({
    margin,
    table: tableAfter(night, match, side, margin),
  }))

  function claim(within: 1 | 2 | 3, by: number | null): Stake | undefined {
    const tables = endings.flatMap(({ margin, table }) => (margin >= (by ?? margin) ? [table] : []))
    const entrants = side.filter(
      (one) =>
        (within === 1 || !isWithin(now, one, within)) &&
        tables.every((table) => isWithin(table, one, within)),
    )
    if (tables.length === 0 || entrants.length === 0) return undefined
    if (within > 1) return { entrants, within, by, joint: false, keeps: false }
    const joint = tables.some((table) =>
      table.some(({ entrant, place }) => place === 1 && !entrants.includes(entrant)),
    )
    return { entrants, within, by, joint, keeps: entrants.every((one) => isWithin(now, one, 1)) }
  }

  const told = endings.flatMap(({ margin }) => (margin >= LEAST_TOLD ? margin : []))
  // The top two of three would be no news.
  const places = ([2, 3] as const).filter((within) => now.length >= 2 * within)
  const byMargin = told.map((by) => claim(1, by))
  const claims = [
    claim(1, null),
    // A target to aim for is the one that wins outright, where there is one.
    byMargin.find((stake) => stake?.joint === false),
    ...byMargin,
    ...places.map((within) => claim(within, null)),
  ]
  return claims.find(Boolean) ?? firstWin(now, side)
}

function firstWin(table: readonly NightRow[], side: EventSide): Stake | null {
  const waiting = table.filter(({ played, won }) => played > 0 && won === 0)
  const entrants = side.filter((one) => waiting.some(({ entrant }) => entrant === one))
  return entrants.length > 0
    ? { entrants, within: null, by: null, joint: false, keeps: false }
    : null
}

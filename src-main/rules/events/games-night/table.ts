import type { MarginUnit, NightRow } from '#shared/events/games-night'
import type { EntrantId, MatchResult, Sides } from '#shared/events/types'
import { facing } from '../sides'
import { marginUnitOf, partyOf, resultsOf, type Night } from './night'

export interface Settled {
  readonly sides: Sides
  readonly result: MatchResult
}

/** Someone's matches, in order. An unknown score makes a margin of 0, as does retiring ahead. */
export function recordOf(
  results: readonly Settled[],
  entrant: EntrantId,
  unit: MarginUnit = 'points',
) {
  return results.flatMap(({ sides, result: { winner, [unit]: score = [0, 0], gaveUp } }) => {
    const [own] = facing(sides, entrant) ?? []
    if (!own) return []
    const won = own.includes(winner)
    const [gained, lost] = gaveUp && score[0] < score[1] ? [0, 0] : score
    return { own, won, margin: won ? gained - lost : lost - gained }
  })
}

export function totalsOf(record: readonly { won: boolean; margin: number }[]) {
  return {
    played: record.length,
    won: record.filter(({ won }) => won).length,
    margin: record.reduce((sum, { margin }) => sum + margin, 0),
  }
}

type Unplaced = Omit<NightRow, 'place'>

const order = (a: Unplaced, b: Unplaced) =>
  Number(a.belowLine) - Number(b.belowLine) ||
  Number(a.played === 0) - Number(b.played === 0) ||
  b.share - a.share ||
  b.margin - a.margin

export function tableOf(night: Night): NightRow[] {
  const results = resultsOf(night)
  const records = partyOf(night).map((person) => ({
    person,
    record: recordOf(results, person.entrant, marginUnitOf(night)),
  }))
  const busiest = Math.max(...records.map(({ record }) => record.length))
  const rows = records
    .map(({ person: { entrant, presence }, record }): Unplaced => {
      const { played, won, margin } = totalsOf(record)
      return {
        entrant,
        played,
        won,
        share: played && won / played,
        margin: played && margin / played,
        belowLine: 2 * played < busiest,
        presence,
        wonLast: record.at(-1)?.won ?? null,
      }
    })
    .sort(order)
  return rows.map((row) => ({ ...row, place: 1 + rows.findIndex((one) => order(one, row) === 0) }))
}

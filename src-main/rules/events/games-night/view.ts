import type { NightView } from '#shared/events/games-night'
import type { Viewing } from '../format'
import { finalOf, finalsOf, isClosing, levellingOf, moreMinutes, podiumOf } from './ending'
import { marginUnitOf, nameOf, type Night } from './night'
import { benchFor } from './pairings'
import { tableOf } from './table'

export function nightView(night: Night, { at, retired = [] }: Viewing): NightView {
  const matches = night.open.map((match) => {
    const { id, sides, by } = match
    const [final, begun] = [by === 'final', id === night.begun]
    const bench = final || begun ? null : benchFor(night, match)
    return { fixture: id, name: nameOf(night, match), sides, final, begun, bench }
  })
  return {
    matches,
    table: tableOf(night),
    marginIn: marginUnitOf(night),
    endsAt: night.endsAt,
    lastMatches: night.lastMatches,
    closing: isClosing(night, at),
    levelling: levellingOf(night),
    moreMinutes: moreMinutes(night),
    finals: finalsOf(night).filter((pair) => !pair.some((one) => retired.includes(one))),
    podium: podiumOf(night),
    final: finalOf(night),
  }
}

import type { Courtside, Stake } from '#shared/events/courtside'
import type { EventSide } from '#shared/events/types'
import { count, pairName } from '#shared/words'
import { briefAmong } from '../../../ui/format'

type Night = Pick<Courtside, 'people' | 'marginIn'>

export function namesOf({ people }: Night, side: EventSide): string {
  const brief = briefAmong(Object.values(people).map(({ name }) => name))
  return pairName(side.map((entrant) => brief(people[entrant]!.name)))
}

const PLACES = { 1: 'top', 2: 'in the top two', 3: 'in the top three' }

/** "A win puts Mia top". */
export function stakeText(night: Night, { entrants, within, by, joint, keeps }: Stake): string {
  if (within === null) return `A win would be a first tonight for ${namesOf(night, entrants)}`
  const win =
    by === null ? 'A win' : `A win by ${night.marginIn === 'games' ? count(by, 'game') : by}`
  const place = joint ? 'top or joint top' : PLACES[within]
  return `${win} ${keeps ? 'keeps' : 'puts'} ${namesOf(night, entrants)} ${place}`
}

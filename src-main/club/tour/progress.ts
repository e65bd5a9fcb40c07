import type { PlayerRef, TourProgress } from '#shared/club'
import { keptName } from '#shared/names'
import { must } from '#shared/result'
import type { Stop } from '#shared/tennis/tour'
import { styleFor } from '../../rules/tennis/styles'
import { TOUR_EDITION, notesOn } from '../../rules/tennis/tour/editions'
import { RIVALS, TOUR, lookOf } from '../../rules/tennis/tour/rivals'
import { playerCalled } from '../../store/players'
import type { Store } from '../../store/store'
import { tourMatchesOf } from '../../store/games/tour'

/** How a player or a pair stands with each rival. Nothing of it is kept but their games. */
export function stopsOf(store: Store, players: readonly number[]): Stop[] {
  const matches = Map.groupBy(
    players.length > 0 ? tourMatchesOf(store, players) : [],
    ({ rival }) => rival,
  )
  const beaten = TOUR.filter((id) =>
    matches.get(id)?.some(({ place, assisted }) => place === 1 && !assisted),
  )
  const next = TOUR.find((id) => !beaten.includes(id))

  return TOUR.map((id) => {
    const { name, billing, court, style, greeting, gossip, partner } = RIVALS[id]
    const own = matches.get(id) ?? []
    const [won, lost] = [1, 2].map((end) => own.filter(({ place }) => place === end).length)
    const played = won! + lost!
    const unfinished = own.find(({ place }) => place === null)
    return {
      id,
      name,
      look: lookOf(id),
      billing,
      court,
      style: must(styleFor(style, {})).name,
      greeting,
      gossip,
      partner,
      beaten: beaten.includes(id),
      open: beaten.includes(id) || id === next || unfinished !== undefined,
      record: { played, won: won!, lost: lost! },
      notes: played > 0 ? notesOn(id, unfinished?.edition ?? TOUR_EDITION) : null,
      unfinished: unfinished?.id ?? null,
    }
  })
}

/** The same by name. A party with a guest or anyone new in it has played nothing. */
export function stopsFor(store: Store, names: readonly string[]): Stop[] {
  const players = names.flatMap((typed) => {
    const name = keptName(typed)
    return (name.ok && playerCalled(store, name.value)?.id) || []
  })
  return stopsOf(store, players.length === names.length ? players : [])
}

export function progressOf(store: Store, who: readonly PlayerRef[]): TourProgress {
  const stops = stopsOf(
    store,
    who.map(({ playerId }) => playerId),
  )
  return {
    who,
    beaten: stops.filter(({ beaten }) => beaten).length,
    rivals: stops.length,
    rival: stops.find(({ beaten }) => !beaten) ?? stops.at(-1)!,
  }
}

import type { Courtside, Onlooker } from '#shared/events/courtside'
import type { EntrantId } from '#shared/events/types'
import type { TennisRules } from '#shared/tennis/types'
import { callsIn, tipsOf } from '../../rules/events/games-night/backing'
import {
  marginUnitOf,
  nameOf,
  plays,
  queueOf,
  type Night,
} from '../../rules/events/games-night/night'
import { stakeOf } from '../../rules/events/games-night/stakes'
import { facing } from '../../rules/events/sides'
import { leadsOf } from '../../store/events/event-games'
import type { Store } from '../../store/store'
import { loadGame } from '../play/loaded-games'
import { firstPointIsOver } from './backing'
import { matchOf, type ClubEvent } from './event'

export const nightIn = ({ info, state }: ClubEvent) =>
  info.kind === 'games-night' ? (state as Night) : undefined

/** The night as it is seen from one of its games, or else from the match on court. */
export function courtsideOf(store: Store, event: ClubEvent, gameId?: number): Courtside | null {
  const night = nightIn(event)
  const loaded = gameId === undefined ? undefined : loadGame(store, gameId)
  if (!night || (loaded && (loaded.game.eventId !== event.info.id || loaded.game.voided)))
    return null
  const match = loaded ? night.drawn.get(loaded.game.fixture!) : night.open[0]
  if (!match) return null

  const sides = loaded ? facing(match.sides, leadsOf(store, loaded.game.id)[0])! : match.sides
  const fixture = event.format.fixtures(night).find(({ id }) => id === match.id)
  const format = fixture && (matchOf(event, fixture).rules([]) as TennisRules).format
  const backed = night.backing.get(match.id) ?? new Map<EntrantId, EntrantId>()
  const calls = callsIn(night)
  const onlooker = (entrant: EntrantId): Onlooker => ({
    entrant,
    backs: backed.has(entrant) ? (sides[0].includes(backed.get(entrant)!) ? 0 : 1) : null,
    right: calls.find((call) => call.match === match.id && call.entrant === entrant)?.right ?? null,
    tips: tipsOf(calls, entrant),
  })
  const sitters = fixture
    ? queueOf(night).flatMap(({ entrant }) => (plays(match, entrant) ? [] : entrant))
    : [...night.people.keys()].filter((entrant) => backed.has(entrant))
  const late = night.backingClosed.has(match.id) || (loaded && firstPointIsOver(loaded.played))
  const last = fixture !== undefined && night.lastMatches === 1

  return {
    name: nameOf(night, match),
    final: match.by === 'final',
    last,
    people: Object.fromEntries([...event.entrants].map(([id, { members }]) => [id, members[0]!])),
    next: (fixture && !last && night.open[1]?.sides) || null,
    stakes: sides.map((side) => (format ? stakeOf(night, match, side, format) : null)),
    marginIn: marginUnitOf(night),
    sitters: sitters.map(onlooker),
    backing: fixture !== undefined && loaded !== undefined && !late,
  }
}

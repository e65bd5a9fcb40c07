import { Refused } from '#shared/result'
import type { TourParty, TourResult } from '#shared/tennis/tour'
import type { TennisSetup } from '#shared/tennis/types'
import { STYLE_CARDS } from '../../rules/tennis/styles'
import { RIVALS } from '../../rules/tennis/tour/rivals'
import type { StoredGame } from '../../store/games/games'
import { playerCalled } from '../../store/players'
import type { Store } from '../../store/store'
import { latestTourGame } from '../../store/games/tour'
import { gameById } from '../play/loaded-games'
import { stopsOf } from './progress'

/** In the order in which the club came to know them, which no toss changes. A guest has no name. */
function partyOf({ seats, setup }: StoredGame): TourParty {
  const { styles, held, format } = setup as TennisSetup
  const players = seats
    .flatMap(({ name, playerId, level }, seat) =>
      level ? [] : { name: playerId === null ? '' : name, playerId, seat },
    )
    .sort((a, b) => (a.playerId ?? 0) - (b.playerId ?? 0))
    .map(({ name, seat }) => {
      const style = STYLE_CARDS.find((card) => card.name === styles?.[seat]!.name)
      return { name, style: (style ?? STYLE_CARDS[0]!).id }
    })
  return { players, held: held !== undefined, format: format === 'short-set' ? format : 'tiebreak' }
}

/** Without anyone who has since retired. */
export function lastTourParty(store: Store): TourParty | null {
  const id = latestTourGame(store)
  if (!id) return null
  const party = partyOf(gameById(store, id))
  const players = party.players.filter(({ name }) => !playerCalled(store, name)?.retired)
  return players.length > 0 ? { ...party, players } : null
}

export function tourResult(store: Store, id: number): TourResult {
  const game = gameById(store, id)
  const host = game.seats.find(({ rival }) => rival)
  if (!host?.rival) throw new Refused('not-found', 'That is not a Tour match')
  if (game.resultNo === null) throw new Refused('not-allowed', 'This game is not over yet')

  const guest = game.seats.some(({ playerId, level }) => playerId === null && !level)
  const stops = stopsOf(store, guest ? [] : game.seats.flatMap(({ playerId }) => playerId ?? []))
  const flag = (['voided', 'imported', 'assisted'] as const).find((each) => game[each])
  const won = host.place !== 1
  const lines = RIVALS[host.rival][won ? 'onLosing' : 'onWinning']
  return {
    party: partyOf(game),
    rival: stops.find((stop) => stop.id === host.rival)!,
    won,
    // By the game's id, so that one try after another hears something new.
    line: lines[id % lines.length]!,
    uncounted: flag ?? (guest ? 'guest' : null),
    next: stops.find(({ beaten }) => !beaten) ?? null,
  }
}

import type { Input } from '#shared/contract'
import type { GameView } from '#shared/games'
import { nameKey } from '#shared/names'
import { Refused, must } from '#shared/result'
import { sitterCalled } from '#shared/seat-names'
import type { RivalId } from '#shared/tennis/tour'
import { rotated } from '../../rules/seats'
import { styleFor } from '../../rules/tennis/styles'
import { TOUR_EDITION } from '../../rules/tennis/tour/editions'
import { RIVALS } from '../../rules/tennis/tour/rivals'
import type { NewSeat } from '../../store/games/games'
import { writeSettings } from '../../store/settings'
import { inTransaction, type Context, type WithEntropy } from '../context'
import { tossDice } from '../play/deals'
import { newGame } from '../play/new-game'
import { takeSeats } from '../play/seating'
import { loadGame } from '../play/loaded-games'
import { viewOf } from '../play/views'
import { stopsFor } from './progress'

function seatOf(rival: RivalId, people: readonly NewSeat[]): NewSeat {
  const { name, level } = RIVALS[rival]
  const taken = people.some((person) => nameKey(person.name) === nameKey(name))
  return { name: taken ? `${name} (rival)` : name, playerId: null, level, rival }
}

export function startTour(
  club: Context & WithEntropy,
  { rival, players, held, format }: Input<'startTour'>,
): GameView {
  return inTransaction(club, (club) => {
    const people = takeSeats(
      club.store,
      players.map(({ name }) => sitterCalled(name)),
    )
    writeSettings(club.store, { lastTour: { players, held, format } })
    const stops = stopsFor(
      club.store,
      people.map(({ name, playerId }) => (playerId === null ? '' : name)),
    )
    const { open, unfinished, partner } = stops.find(({ id }) => id === rival)!
    if (unfinished) return viewOf(club, loadGame(club.store, unfinished))
    if (!open) {
      throw new Refused('not-allowed', `Beat ${stops.find(({ beaten }) => !beaten)!.name} first`)
    }

    const lineUp = people.flatMap((seat, nth) => {
      const opponent = nth === 0 ? rival : partner
      return [
        { seat, style: players[nth]!.style },
        { seat: seatOf(opponent, people), style: RIVALS[opponent].style },
      ]
    })
    // The toss is between sides, so that the host keeps the first of the rivals' seats.
    const toss = tossDice(
      club,
      lineUp.map(({ seat }) => seat),
    )
    const tossed = rotated(lineUp, toss.roll(2) - 1)
    const styles = tossed.map(({ style }) => must(styleFor(style, { held })))
    const seats = tossed.map(({ seat }) => seat)
    const rules = { format, rules: 'advanced', styles, held, tourEdition: TOUR_EDITION } as const
    return newGame(club, 'tennis', rules, seats, {})
  })
}

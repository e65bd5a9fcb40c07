import type { GameView } from '#shared/games'
import type { Fixture } from '../../rules/events/format'
import { leadOf } from '../../rules/events/sides'
import type { InTransaction, Context, WithEntropy } from '../context'
import { tossDice } from '../play/deals'
import { newGame } from '../play/new-game'
import { seatAgain } from '../play/seating'
import { withStyles } from '../play/styles'
import { loadGame } from '../play/loaded-games'
import { viewOf } from '../play/views'
import { saveLeads } from '../../store/events/event-games'
import type { NewSeat } from '../../store/games/games'
import { matchOf, membersOf, type ClubEvent } from './event'
import { gameUnderWay, mustBeOpen } from './fixtures'
import { perform } from './log'

/** Starts a fixture's game after a toss, or returns to it. */
export function playFixture(
  club: InTransaction<Context & WithEntropy>,
  event: ClubEvent,
  id: number,
): GameView {
  const { store } = club
  const fixture = mustBeOpen(event, id)
  const begun = gameUnderWay(store, event, fixture)
  if (begun) return viewOf(club, loadGame(store, begun.id))

  const dice = tossDice(club, membersOf(event, fixture.sides.flat()))
  const tossed = <T>(pair: readonly T[]) => (dice.roll(2) === 1 ? pair : pair.toReversed())
  const sides = tossed(fixture.sides)
  const [first, second] = sides.map((side) => tossed(membersOf(event, side)))
  const members = first!.flatMap((member, index) => [member, second![index]!])
  const view = startGame(club, event, fixture, seatAgain(store, members))
  saveLeads(store, view.id, [leadOf(sides[0]!), leadOf(sides[1]!)])
  // After a tied duel, the fixture has started already.
  if (event.format.actions.start && !fixture.started) {
    perform(store, event, 'start', { fixture: id, at: club.now() }, view.id)
  }
  return view
}

function startGame(
  club: InTransaction<Context & WithEntropy>,
  event: ClubEvent,
  fixture: Fixture,
  seats: NewSeat[],
): GameView {
  const { kind, rules, dice, rated } = matchOf(event, fixture)
  return newGame(club, kind, rules(withStyles(club.store, seats)), seats, {
    eventId: event.info.id,
    fixture: fixture.id,
    dice,
    rated: rated && seats.every(({ level }) => !level),
  })
}

import type { Member } from '#shared/events/event'
import type { GameView } from '#shared/games'
import { nameKey } from '#shared/names'
import { openChallenge } from '../../rules/events/ladder'
import type { ClubHouse } from '../../club-house'
import { freshDice, newMatch, newRun } from '../play/new-game'
import { takeSeats } from '../play/seating'
import { heroCalled, sitterIn } from '../play/start'
import { openTable } from '../play/tables'
import { viewOf } from '../play/views'
import { gamesUnderWay, saveSides, type Sides } from '../../store/event-games'
import type { NewSeat } from '../../store/games'
import type { Store } from '../../store/store'
import { enterOnLadder } from './entries'
import { entrantIn, type ClubEvent } from './event'
import { matchRulesOf, mustBeOpen } from './fixtures'

/** Starts a fixture's game after a toss, or returns to it. Call it inside a transaction. */
export function playFixture(club: ClubHouse, event: ClubEvent, fixture: number): GameView {
  const { store } = club
  const [one, other] = mustBeOpen(event, fixture)
  const begun = gamesUnderWay(store, event.info.id).find((game) => game.fixture === fixture)
  if (begun) return viewOf(club, openTable(club, begun.id))

  const dice = freshDice(club)
  const sides: Sides = dice.roll(2) === 1 ? [one, other] : [other, one]
  const [first, second] = sides.map((entrant) => {
    const { members } = entrantIn(event, entrant)
    return dice.roll(2) === 1 ? members : members.toReversed()
  })
  const members = first!.flatMap((member, index) => [member, second![index]!])
  const view = newGame(club, event, fixture, seatsFor(store, members))
  saveSides(store, view.id, sides)
  // After a tied duel, the challenge has started already.
  if ('ladder' in event && !openChallenge(event.ladder, fixture)!.started) {
    enterOnLadder(store, event, { type: 'start', challenge: fixture, at: club.now() }, view.id)
  }
  return view
}

/** A computer keeps its name from the draw, unless someone at the table has since taken it. */
function seatsFor(store: Store, members: readonly Member[]): NewSeat[] {
  const seats = takeSeats(store, members.map(sitterIn))
  const distinct = new Set(members.map(({ name }) => nameKey(name))).size === members.length
  return distinct ? seats.map((seat, index) => ({ ...seat, name: members[index]!.name })) : seats
}

function newGame(club: ClubHouse, event: ClubEvent, fixture: number, seats: NewSeat[]): GameView {
  const { id: eventId, terms } = event.info
  if (terms.mode === 'race') {
    const heroes = seats.map(() => heroCalled(terms.hero))
    return newRun(club, { heroes, roundCap: terms.roundCap }, seats, { eventId, fixture })
  }
  const rated = terms.rated && seats.every(({ level }) => !level)
  const rules = matchRulesOf(event, terms, fixture)
  return newMatch(club, rules, seats, { eventId, fixture, dice: terms.dice, rated })
}

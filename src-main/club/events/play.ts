import type { GameView } from '#shared/games'
import { must } from '#shared/result'
import { openChallenge } from '../../rules/events/ladder'
import type { InTransaction, Context, WithEntropy } from '../context'
import { freshDice, newGame } from '../play/new-game'
import { seatAgain } from '../play/seating'
import { heroCalled } from '../../rules/hero-run/heroes'
import { openTable } from '../play/tables'
import { viewOf } from '../play/views'
import { gamesUnderWay, saveSides, type Sides } from '../../store/event-games'
import type { NewSeat } from '../../store/games'
import { enterOnLadder } from './entries'
import { entrantIn, type ClubEvent } from './event'
import { matchRulesOf, mustBeOpen } from './fixtures'

/** Starts a fixture's game after a toss, or returns to it. */
export function playFixture(
  club: InTransaction<Context & WithEntropy>,
  event: ClubEvent,
  fixture: number,
): GameView {
  const { store } = club
  const [one, other] = mustBeOpen(event, fixture)
  const begun = gamesUnderWay(store, event.info.id).find((game) => game.fixture === fixture)
  if (begun) return viewOf(club, openTable(store, begun.id))

  const dice = freshDice(club)
  const sides: Sides = dice.roll(2) === 1 ? [one, other] : [other, one]
  const [first, second] = sides.map((entrant) => {
    const { members } = entrantIn(event, entrant)
    return dice.roll(2) === 1 ? members : members.toReversed()
  })
  const members = first!.flatMap((member, index) => [member, second![index]!])
  const view = startGame(club, event, fixture, seatAgain(store, members))
  saveSides(store, view.id, sides)
  // After a tied duel, the challenge has started already.
  if ('ladder' in event && !openChallenge(event.ladder, fixture)!.started) {
    enterOnLadder(store, event, { type: 'start', challenge: fixture, at: club.now() }, view.id)
  }
  return view
}

function startGame(
  club: InTransaction<Context & WithEntropy>,
  event: ClubEvent,
  fixture: number,
  seats: NewSeat[],
): GameView {
  const { id: eventId, terms } = event.info
  if (terms.mode === 'race') {
    const heroes = seats.map(() => must(heroCalled(terms.hero)))
    return newGame(club, 'hero-run', { heroes, roundCap: terms.roundCap }, seats, {
      eventId,
      fixture,
    })
  }
  const rated = terms.rated && seats.every(({ level }) => !level)
  const rules = matchRulesOf(event, terms, fixture)
  return newGame(club, 'tennis', rules, seats, { eventId, fixture, dice: terms.dice, rated })
}

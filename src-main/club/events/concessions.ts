import type { EntrantId, MatchResult } from '#shared/events/types'
import { must } from '#shared/result'
import * as ladders from '../../rules/events/ladder'
import * as tournaments from '../../rules/events/tournament'
import type { InTransaction } from '../context'
import { GAMES } from '../../rules/games'
import { saveStep, type Committing } from '../play/commit'
import { hasStarted, openTable, tableOfKind } from '../play/tables'
import { gamesUnderWay, sidesOf } from '../../store/event-games'
import { addEntry } from '../../store/event-log'
import { deleteGame } from '../../store/games'
import type { Store } from '../../store/store'
import { refold } from './digest'
import { enterFixture, enterOnLadder, tellClub } from './entries'
import { asLadder, entrantIn, loadEvent } from './event'
import type { ClubEvent, LadderEvent, TournamentEvent } from './event'
import { opponentOf } from './fixtures'

const gameOf = (store: Store, { info }: ClubEvent, fixture: number) =>
  gamesUnderWay(store, info.id).find((game) => game.fixture === fixture)

/** Deletes a fixture's unfinished game, if it has one. */
export function dropGame(store: Store, event: ClubEvent, fixture: number): void {
  const game = gameOf(store, event, fixture)
  if (game) deleteGame(store, game.id)
}

/**
 * Ends any game begun for a fixture that is being given away, and says whether that decided it.
 * A half-played match ends as a retirement, so that walking away saves nobody's rating. Any other
 * game is dropped: a duel would go on without its loser, and a computer never retires.
 */
function retire(
  club: InTransaction<Committing>,
  event: ClubEvent,
  fixture: number,
  loser: EntrantId,
): boolean {
  const { store } = club
  const begun = gameOf(store, event, fixture)
  if (!begun) return false
  const { game, played } = openTable(store, begun.id)
  const side = sidesOf(store, game.id).indexOf(loser)
  const seat = game.seats.findIndex(({ level }, index) => index % 2 === side && !level)
  if (game.kind !== 'tennis' || !hasStarted(game, played) || seat === -1) {
    deleteGame(store, game.id)
    return false
  }
  const table = tableOfKind('tennis', { game, played })
  saveStep(club, table, must(GAMES.tennis.giveUp(table.played.state, seat, game)))
  return true
}

/** Gives one fixture away. */
export function concede(
  club: InTransaction<Committing>,
  event: ClubEvent,
  fixture: number,
  loser: EntrantId,
) {
  const { store } = club
  const at = club.now()
  const winner = opponentOf(event, fixture, loser)
  const how = 'ladder' in event ? 'forfeit' : 'walkover'
  const result: MatchResult = { winner, how }
  if (!retire(club, event, fixture, loser)) enterFixture(store, event, fixture, result, { at })
  const gave = how === 'forfeit' ? 'forfeited' : 'gave a walkover'
  const text = `${entrantIn(event, loser).name} ${gave} to ${entrantIn(event, winner).name}`
  tellClub(store, event, { at, type: how, text })
}

/** Takes an entrant out of a tournament, or off a ladder. */
export function withdraw(
  club: InTransaction<Committing>,
  event: ClubEvent,
  entrant: EntrantId,
): void {
  const { name } = entrantIn(event, entrant)
  if ('ladder' in event) leave(club, event, entrant)
  else pullOut(club, event, entrant)
  const [type, did] = 'ladder' in event ? ['leave', 'left the ladder'] : ['withdraw', 'withdrew']
  tellClub(club.store, event, { at: club.now(), type, text: `${name} ${did}` })
}

function leave(club: InTransaction<Committing>, event: LadderEvent, entrant: EntrantId): void {
  const { store } = club
  const challenge = ladders.challengeOf(event.ladder, entrant)
  if (challenge?.started) concede(club, event, challenge.number, entrant)
  const now = asLadder(loadEvent(store, event.info.id))
  enterOnLadder(store, now, { type: 'leave', entrant, at: club.now() })
}

function pullOut(
  club: InTransaction<Committing>,
  event: TournamentEvent,
  entrant: EntrantId,
): void {
  const { entry, closed } = must(tournaments.withdraw(event.tournament, entrant))
  for (const match of closed) retire(club, event, match, entrant)
  // Logged even if a retirement has just put them out, so that it holds should that be voided.
  addEntry(club.store, event.info.id, entry, { at: club.now() })
  refold(club.store, event.info.id)
}

import type { GameKind } from '#shared/games'
import type { EntrantId } from '#shared/events/types'
import { must } from '#shared/result'
import { entriesFor } from '../../rules/events/folded'
import type { Fixture } from '../../rules/events/format'
import { facing, leadOf } from '../../rules/events/sides'
import { GAMES } from '../../rules/games'
import type { InTransaction } from '../context'
import { saveStep, type Committing } from '../play/commit'
import { hasStarted, loadGame, type LoadedGame } from '../play/loaded-games'
import { loadEvent, type ClubEvent } from './event'
import { gameUnderWay, mustBeOpen, sidesFor } from './fixtures'
import { addToClubLog, followUp, logEntries, perform } from './log'
import { namedReport, namedResult } from './words'

const givingUp = <Kind extends GameKind>({ game, played }: LoadedGame<Kind>, seat: number) =>
  must(GAMES[played.kind].giveUp(played.state, seat, game))

/**
 * Ends a half-played match as a retirement, so that walking away saves nobody's rating, and says
 * whether it did. A duel would go on without its loser, and a computer never retires.
 */
function retire(
  club: InTransaction<Committing>,
  event: ClubEvent,
  fixture: Fixture,
  loser: EntrantId,
): boolean {
  const begun = gameUnderWay(club.store, event, fixture)
  if (!begun) return false
  const loaded = loadGame(club.store, begun.id)
  const { game, played } = loaded
  const [losers] = sidesFor(fixture, loser)
  const side = begun.leads.findIndex((lead) => losers.includes(lead))
  const seat = game.seats.findIndex(({ level }, index) => index % 2 === side && !level)
  if (!GAMES[game.kind].endsOnGivingUp || !hasStarted(game, played) || seat === -1) return false
  saveStep(club, loaded, givingUp(loaded, seat))
  return true
}

/** Gives one fixture away. */
export function concede(
  club: InTransaction<Committing>,
  event: ClubEvent,
  id: number,
  loser: EntrantId,
): void {
  const { store } = club
  const at = club.now()
  const fixture = mustBeOpen(event, id)
  const result = { winner: leadOf(sidesFor(fixture, loser)[1]), how: event.format.givenAway }
  const retired = retire(club, event, fixture, loser)
  if (!retired) perform(store, event, 'result', { fixture: id, result, at })
  const type = retired ? 'retire' : 'concede'
  addToClubLog(store, event, at, { type, ...namedResult(event, { fixture, result }) })
}

/** Takes an entrant out of an event. */
export function withdraw(
  club: InTransaction<Committing>,
  event: ClubEvent,
  entrant: EntrantId,
): void {
  const { store } = club
  const at = club.now()
  const report = namedReport(event, { withdrew: entrant })
  // Logged even if a retirement is about to put them out, so that it holds should that be voided.
  const entries = must(entriesFor(event, 'withdraw', { entrant, at }))
  for (const fixture of event.format.fixtures(event.state)) {
    if (!facing(fixture.sides, entrant)) continue
    if (fixture.started) concede(club, event, fixture.id, entrant)
    else retire(club, event, fixture, entrant)
  }
  const left = loadEvent(store, event.info.id)
  logEntries(store, left, entries)
  followUp(store, left, at)
  addToClubLog(store, left, at, { type: 'report', report })
}

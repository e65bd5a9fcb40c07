import type { EntrantId, Sides } from '#shared/events/types'
import { Refused } from '#shared/result'
import { linesOf } from '../../rules/events/folded'
import type { Fixture } from '../../rules/events/format'
import { facing } from '../../rules/events/sides'
import { matchUnder } from '../../rules/games'
import { gamesUnderWay, tiedFixtures, type EventGame } from '../../store/events/event-games'
import type { Store } from '../../store/store'
import type { ClubEvent } from './event'
import { reportText } from './words'

/** The fixture, provided that it can be played now. */
export function mustBeOpen(event: ClubEvent, id: number): Fixture {
  const { format, state } = event
  const fixture = format.fixtures(state).find((open) => open.id === id)
  if (fixture) return fixture
  const { code, message } = format.whyNotOpen(state, id)
  // Whoever asks may not know of it: a deadline can pass while a result is being typed.
  const line = linesOf(event).find((one) => one.stands && 'fixture' in one && one.fixture.id === id)
  const decided = line && `${reportText(event, line)}, which can be corrected under Results`
  throw new Refused(code, decided ? `${message}: ${decided}` : message)
}

/** An entrant's own side in a fixture, and then the other. */
export function sidesFor({ sides }: Fixture, entrant: EntrantId): Sides {
  const own = facing(sides, entrant)
  if (!own) throw new Refused('not-entered', 'They are not in that match')
  return own
}

export const gameUnderWay = (store: Store, { info }: ClubEvent, { id }: Fixture) =>
  gamesUnderWay(store, info.id).find(({ fixture }) => fixture === id)

/** Those of the fixtures that ended level, and are to be played again. */
export function tiedAmong(
  store: Store,
  { info }: ClubEvent,
  fixtures: readonly Fixture[],
): number[] {
  if (!matchUnder(info.terms).canTie) return []
  const ids = fixtures.map(({ id }) => id)
  return tiedFixtures(store, info.id, ids)
}

/** The open fixtures in which a move has been made, a tied duel's included. */
export function begunFixtures(
  store: Store,
  event: ClubEvent,
  open = event.format.fixtures(event.state),
): Fixture[] {
  const moved = gamesUnderWay(store, event.info.id).filter(({ untouched }) => !untouched)
  const begun = [...moved.map(({ fixture }) => fixture), ...tiedAmong(store, event, open)]
  return open.filter(({ id }) => begun.includes(id))
}

/** Whether a fixture counts as started only by this game, in which nobody has made a move. */
export const onlyOpened = ({ log }: ClubEvent, { id, untouched }: EventGame) =>
  untouched && log.findLast(({ gameId }) => gameId === id) !== undefined

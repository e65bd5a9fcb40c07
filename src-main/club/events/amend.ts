import type { Input } from '#shared/contract'
import { Refused, must } from '#shared/result'
import type { EventFacts } from '../../rules/club-log'
import { correcting, restoring, uncorrecting, voiding } from '../../rules/events/amendments'
import { differences, type Differences } from '../../rules/events/differences'
import { gameOf, linesOf, versionsOf, type Folded, type Line } from '../../rules/events/folded'
import { addEntry } from '../../store/events/event-log'
import type { StoredGame } from '../../store/games/games'
import type { Transaction } from '../../store/store'
import { mustSitApart } from '../play/seating'
import { loadEvent, membersOf, type ClubEvent } from './event'
import { markEntry } from './folds'
import { addToClubLog, followUp, strandedGames } from './log'
import { correctedResult } from './typed'
import { recountTyped } from './typed-games'
import { warningOf } from './warning'
import { namedReport } from './words'

export interface Amending {
  readonly confirmed?: boolean
  readonly at: number
}

export type Voiding = Amending & { readonly voided: boolean }

/** The finished games that the caller is to void or restore, so that the records follow. */
export type GameChanges = Differences['games'] & {
  /** Typed games have changed in a way that bears on the ratings. */
  readonly rerate?: boolean
}

const noSuchResult = ({ info }: ClubEvent) =>
  new Refused('not-found', `${info.name} has no such result`)

/** Voids or restores a result or a withdrawal, or takes back a correction. */
export function voidInEvent(
  store: Transaction,
  event: ClubEvent,
  id: number,
  how: Voiding,
): GameChanges {
  const lines = linesOf(event)
  const corrected = lines.find(({ corrections }) => corrections.some((one) => one.id === id))
  if (corrected && how.voided) {
    return amend(store, event, uncorrecting(event, corrected, id), corrected, how)
  }
  const line = lines.find(({ entry }) => entry.id === id)
  if (!line) throw noSuchResult(event)
  if (line.entry.voided === how.voided) {
    throw new Refused('stale', `That result is ${how.voided ? 'already' : 'not'} void`)
  }
  if (how.voided) return amend(store, event, voiding(event, line), line, how)
  return amend(store, event, must(restoring(event, line)), line, { ...how, restoring: true })
}

/** The line that a game gave its event, if any, and whether a correction has since overruled it. */
function lineOfGame(event: ClubEvent, { id, typedEntry }: StoredGame) {
  const line = linesOf(event).find((one) =>
    typedEntry === null
      ? versionsOf(event, one).some(({ gameId }) => gameId === id)
      : one.entry.id === typedEntry,
  )
  return line && { line, overruled: typedEntry === null && gameOf(event, line) !== id }
}

const overruledIn = ({ info }: ClubEvent) =>
  `Its result has been corrected: undo the correction in ${info.name}`

/** The same for the result of a game. Null if it gave its event none, as a tied duel does not. */
export function voidGameInEvent(
  store: Transaction,
  event: ClubEvent,
  game: StoredGame,
  how: Voiding,
): GameChanges | null {
  const own = lineOfGame(event, game)
  if (own?.overruled) throw new Refused('cannot-restore', overruledIn(event))
  return own ? voidInEvent(store, event, own.line.entry.id, how) : null
}

/** What restoring a void game would be refused with. */
export function whyNoRestore(event: ClubEvent, game: StoredGame): string | null {
  const own = lineOfGame(event, game)
  if (!own) return null
  if (own.overruled) return overruledIn(event)
  const restored = restoring(event, own.line)
  return restored.ok ? null : restored.message
}

export function correctInEvent(
  store: Transaction,
  event: ClubEvent,
  { result: id, winner, score, ...how }: Omit<Input<'correctResult'>, 'event'> & Amending,
): GameChanges {
  const line = linesOf(event).find(({ entry }) => entry.id === id)
  if (!line) throw noSuchResult(event)
  if (!('result' in line)) {
    throw new Refused('not-allowed', 'A withdrawal has no score to correct, but it can be voided')
  }
  // A walkover can be between two names that have since been merged.
  mustSitApart(membersOf(event, line.fixture.sides.flat()))
  const result = correctedResult(event, line, winner, score)
  return amend(store, event, must(correcting(event, line, result, how.at)), line, how)
}

/** Stores an event as it is after a change to one line, once any warning has been confirmed. */
function amend(
  store: Transaction,
  event: ClubEvent,
  after: Folded,
  line: Line,
  { confirmed, at, restoring = false }: Amending & { restoring?: boolean },
): GameChanges {
  const { id } = event.info
  const changes = differences(event, after)
  const dropped = strandedGames(store, id, after)
  const warning = confirmed ? '' : warningOf(event, { ...changes, dropped }, line, restoring)
  if (warning) throw new Refused('needs-confirmation', warning)

  after.log.forEach(({ id: entryId, voided, gameId, ...entry }, index) => {
    const stored = event.log[index]
    if (!stored) addEntry(store, id, entry, gameId)
    else if (stored.voided !== voided) markEntry(store, id, entryId, voided)
  })

  const named = (one: Line) => namedReport(event, one)
  const tell = (facts: EventFacts) => addToClubLog(store, event, at, facts)
  // A game that was played has a line of its own in the club's log.
  const gameless = (one: Line) => gameOf(after, one) === null
  for (const { was, is } of changes.corrected) {
    tell({ type: 'correct', was: named(was), is: named(is) })
  }
  for (const one of changes.voided.filter(gameless))
    tell({ type: 'void-report', report: named(one) })
  for (const one of changes.restored.filter(gameless))
    tell({ type: 'restore-report', report: named(one) })
  const amended = loadEvent(store, id)
  followUp(store, amended, at)
  const changed = [...changes.voided, ...changes.restored, ...changes.corrected.map(({ is }) => is)]
  const rerated = changed.filter((one) => recountTyped(store, amended, one))
  return { ...changes.games, rerate: rerated.length > 0 }
}

import type {
  EventTerms,
  EventView,
  ListedEvent,
  OpenFixture,
  ResultLine,
} from '#shared/events/event'
import { FORMAT_NAMES } from '#shared/tennis/words'
import { entriesFor, gameOf, linesOf, versionsOf, type Line } from '../../rules/events/folded'
import type { Fixture } from '../../rules/events/format'
import { leadOf } from '../../rules/events/sides'
import { championsByEvent } from '../../store/event-entrants'
import { gamesUnderWay, tiedFixtures } from '../../store/event-games'
import { allEvents } from '../../store/events'
import type { Store } from '../../store/store'
import { canDelete } from './create'
import { membersOf, type ClubEvent } from './event'
import { formatIn, onlyOpened } from './fixtures'
import { exampleScore, typedForm } from './typed'
import { reportText } from './words'

/** Reads no event's log. */
export function listEvents(store: Store): ListedEvent[] {
  const champions = championsByEvent(store)
  return allEvents(store).map((info) => ({
    ...info,
    champions: champions.get(info.id)?.map(({ name }) => name) ?? [],
    winners: champions.get(info.id)?.flatMap(({ members }) => members) ?? [],
  }))
}

export function eventView(store: Store, event: ClubEvent, at: number): EventView {
  const { info, format, state } = event
  const lines = linesOf(event)
  const fixtures = fixtureViews(store, event, at)
  const playing = fixtures.flatMap(({ fixture, underWay }) => (underWay === null ? [] : fixture))
  const { summary, endedAt } = format.digest(state)
  return {
    ...info,
    summary,
    endedAt,
    entrants: [...event.entrants.values()],
    fixtures,
    results: lines.map((line) => lineView(event, line)).reverse(),
    champions: format.champions(state),
    canDelete: canDelete(store, event, lines),
    givenAway: format.givenAway,
    ...format.view(state, { at, playing }),
  }
}

function fixtureViews(store: Store, event: ClubEvent, at: number): OpenFixture[] {
  const { info, format, state } = event
  const games = gamesUnderWay(store, info.id)
  const tied = tiedFixtures(store, info.id)
  return format.fixtures(state).map((fixture) => {
    const { id, sides, started, dueAt = null } = fixture
    const game = games.find((one) => one.fixture === id)
    return {
      fixture: id,
      sides,
      opponents: [leadOf(sides[0]), leadOf(sides[1])],
      length: lengthOf(info.terms, fixture),
      example: exampleScore(info.terms, fixture),
      underWay: game?.summary ?? null,
      tied: tied.includes(id),
      computersOnly: sides.every((side) => membersOf(event, side).every(({ level }) => level)),
      dueAt: !started || (game && onlyOpened(event, game)) ? dueAt : null,
      canCancel: entriesFor(event, 'cancel', { fixture: id, at }).ok,
    }
  })
}

function lengthOf(terms: EventTerms, { round }: Fixture): string {
  if (terms.mode !== 'race') return FORMAT_NAMES[formatIn(terms, round)]
  if (!terms.roundCap) return 'No cap on rounds'
  return terms.roundCap === 1 ? 'One round' : `Up to ${terms.roundCap} rounds`
}

function lineView(event: ClubEvent, line: Line): ResultLine {
  const { id, at, voided } = line.entry
  const shown = { id, at, voided, gameId: gameOf(event, line), text: reportText(event, line) }
  if ('withdrew' in line) return { ...shown, fixture: '', typed: null, correction: null }
  const last = line.corrections.at(-1)
  const was = () => reportText(event, { ...line, result: versionsOf(event, line).at(-2)!.result })
  return {
    ...shown,
    fixture: line.fixture.name,
    typed: typedForm(event.info.terms, line),
    correction: last ? { id: last.id, at: last.at, was: was() } : null,
  }
}

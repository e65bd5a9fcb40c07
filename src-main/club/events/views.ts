import type { Brief, EventView, ListedEvent, OpenFixture, ResultLine } from '#shared/events/event'
import { amendable } from '../../rules/events/amendments'
import { entriesFor, gameOf, latestLines, versionsOf, type Line } from '../../rules/events/folded'
import type { Fixture } from '../../rules/events/format'
import { matchUnder } from '../../rules/games'
import { championsByEvent, entrantsByRunningEvent } from '../../store/events/event-entrants'
import { gamesUnderWay, type EventGame } from '../../store/events/event-games'
import { allEvents } from '../../store/events/events'
import type { Store } from '../../store/store'
import { summaryOf } from '../../rules/played'
import { loadGame } from '../play/loaded-games'
import { typedGameOf } from '../../store/games/typed-games'
import { canDelete } from './create'
import { entrantIn, matchOf, retiredIn, type ClubEvent } from './event'
import { begunFixtures, onlyOpened, tiedAmong } from './fixtures'
import { canReopen } from './log'
import { departureToUndo, whyNoJoining } from './members'
import { namedAsOf, replaceable } from './replace'
import { typedForm } from './typed'
import { reportText } from './words'

/** How many a brief view has. */
const LATEST_RESULTS = 10

/** Reads no event's log. */
export function listEvents(store: Store): ListedEvent[] {
  const champions = championsByEvent(store)
  const entrants = entrantsByRunningEvent(store)
  return allEvents(store).map((info) => ({
    ...info,
    champions: champions.get(info.id)?.map(({ name }) => name) ?? [],
    winners: champions.get(info.id)?.flatMap(({ members }) => members) ?? [],
    people: entrants.get(info.id)?.flatMap(({ members }) => members) ?? [],
  }))
}

export function eventView(store: Store, event: ClubEvent, at: number, brief?: Brief): EventView {
  const { info, format, state } = event
  const games = gamesUnderWay(store, info.id)
  const playing = games.map(({ fixture }) => fixture)
  const retired = [...event.entrants.keys()].filter((id) => retiredIn(event, [id]))
  const own = format.view(state, { at, playing, retired, brief })
  const open = format.fixtures(state)
  const shown = brief && format.shown?.(own)
  const fixtures = shown ? open.filter(({ id }) => shown.includes(id)) : open
  const lines: Line[] = []
  for (const line of latestLines(event)) if (lines.push(line) > LATEST_RESULTS && brief) break
  const results = brief ? lines.slice(0, LATEST_RESULTS) : lines
  const begun = begunFixtures(store, event, open)
  const standings = format.standings(state)
  const { summary, endedAt } = format.digest(state)
  return {
    ...info,
    summary,
    endedAt,
    conditions: matchUnder(info.terms).conditions(),
    entrants: [...event.entrants.values()],
    fixtures: fixtureViews(store, event, fixtures, games, at),
    results: results.map((line) => lineView(store, namedAsOf(event, line), line)),
    moreResults: results.length < lines.length,
    standings: standings.map(({ entrant, place, withdrawn }) => {
      return { entrant, place, withdrawn }
    }),
    champions: format.champions(state),
    computerFixtures: open.filter((one) => computersOnly(event, one)).map(({ id }) => id),
    noJoining: whyNoJoining(event, begun, at),
    replaceable: replaceable(event, begun, standings),
    returnable: [...event.entrants.keys()].filter((id) => departureToUndo(event, id).ok),
    canDelete: canDelete(store, event),
    canEnd: entriesFor(event, 'end', { at }).ok,
    canReopen: canReopen(event),
    givenAway: format.givenAway,
    ...own,
  }
}

const computersOnly = (event: ClubEvent, { sides }: Fixture) =>
  sides.every((side) =>
    side.every((id) => entrantIn(event, id).members.every(({ level }) => level)),
  )

function fixtureViews(
  store: Store,
  event: ClubEvent,
  fixtures: readonly Fixture[],
  games: readonly EventGame[],
  at: number,
): OpenFixture[] {
  const tied = tiedAmong(store, event, fixtures)
  return fixtures.map((fixture) => {
    const { id, sides, started, dueAt = null } = fixture
    const game = games.find((one) => one.fixture === id)
    const { length, typed } = matchOf(event, fixture)
    const retired = game ? undefined : retiredIn(event, sides.flat())
    return {
      fixture: id,
      sides,
      length,
      example: typed.example,
      underWay: game ? scoreSoFar(store, fixture, game) : null,
      begun: game?.untouched === false,
      noPlaying: retired ? `${retired.name} has retired` : null,
      tied: tied.includes(id),
      computersOnly: computersOnly(event, fixture),
      dueAt: !started || (game && onlyOpened(event, game)) ? dueAt : null,
      canCancel: entriesFor(event, 'cancel', { fixture: id, at }).ok,
    }
  })
}

/** In the order of the fixture's sides, whichever way the toss seated them. */
const scoreSoFar = (store: Store, { sides }: Fixture, { id, leads, summary }: EventGame) =>
  sides[0].includes(leads[0]) ? summary : summaryOf(loadGame(store, id).played, 1)

function lineView(store: Store, event: ClubEvent, line: Line): ResultLine {
  const { id, at, voided } = line.entry
  const gameId = gameOf(event, line) ?? typedGameOf(store, id) ?? null
  const shown = { id, at, voided, gameId, text: reportText(event, line), ...amendable(event, line) }
  if ('withdrew' in line)
    return { ...shown, fixture: '', played: false, typed: null, correction: null }
  const last = line.corrections.at(-1)
  const was = () => reportText(event, { ...line, result: versionsOf(event, line).at(-2)!.result })
  return {
    ...shown,
    fixture: line.fixture.name,
    played: gameOf(event, line) !== null,
    typed: typedForm(event, line),
    correction: last ? { id: last.id, at: last.at, was: was() } : null,
  }
}

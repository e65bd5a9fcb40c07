import type { EventView, ListedEvent, OpenFixture } from '#shared/events/event'
import type { Format } from '#shared/tennis/types'
import { FORMAT_NAMES } from '#shared/tennis/words'
import { ladderView } from '../../rules/events/ladder'
import { tournamentView } from '../../rules/events/tournament'
import { championsByEvent } from '../../store/event-entrants'
import { gamesUnderWay, tiedFixtures } from '../../store/event-games'
import { allEvents } from '../../store/events'
import type { Store } from '../../store/store'
import { canDelete } from './create'
import { championsOf, entrantIn, type ClubEvent } from './event'
import { matchRulesOf, mustBeOpen, openFixtures } from './fixtures'
import { resultLines } from './result-lines'

const EXAMPLES: Record<Format, string | null> = {
  game: null,
  tiebreak: '7-4',
  'short-set': '4-2',
  set: '7-6(5)',
  'best-of-3': '6-4 6-7(10) 7-5',
  'best-of-5': '6-4 6-7(10) 7-5 6-2',
}

/** Reads no event's log. */
export function listEvents(store: Store): ListedEvent[] {
  const champions = championsByEvent(store)
  return allEvents(store).map((info) => ({
    ...info,
    champions: champions.get(info.id)?.map(({ name }) => name) ?? [],
  }))
}

export function eventView(store: Store, event: ClubEvent, now: number): EventView {
  const fixtures = fixtureViews(store, event)
  const page = {
    ...event.info,
    entrants: event.entrants,
    fixtures,
    results: resultLines(event).reverse(),
    champions: championsOf(event),
    canDelete: canDelete(store, event),
  }
  if ('ladder' in event) return { ...page, ladder: ladderView(event.ladder, now) }
  const playing = fixtures.flatMap(({ fixture, underWay }) => (underWay === null ? [] : fixture))
  return { ...page, tournament: tournamentView(event.tournament, playing) }
}

function fixtureViews(store: Store, event: ClubEvent): OpenFixture[] {
  const games = gamesUnderWay(store, event.info.id)
  const tied = tiedFixtures(store, event.info.id)
  return openFixtures(event).map((fixture) => {
    const opponents = mustBeOpen(event, fixture)
    const members = opponents.flatMap((entrant) => entrantIn(event, entrant).members)
    return {
      fixture,
      opponents,
      ...lengthOf(event, fixture),
      underWay: games.find((game) => game.fixture === fixture)?.summary ?? null,
      tied: tied.includes(fixture),
      computersOnly: members.every(({ level }) => level),
    }
  })
}

function lengthOf(event: ClubEvent, fixture: number): Pick<OpenFixture, 'length' | 'example'> {
  const { terms } = event.info
  if (terms.mode !== 'race') {
    const { format } = matchRulesOf(event, terms, fixture)
    return { length: FORMAT_NAMES[format], example: EXAMPLES[format] }
  }
  const { roundCap } = terms
  const capped = roundCap === 1 ? 'One round' : `Up to ${roundCap} rounds`
  return { length: roundCap ? capped : 'No cap on rounds', example: '640-515' }
}

import { isTennis } from '#shared/events/event'
import {
  FEWEST_AT_NIGHT,
  FINAL_ROUND,
  MOST_AT_NIGHT,
  type NightEntry,
  type Pairing,
} from '#shared/events/games-night'
import { ok, refuse } from '#shared/result'
import { hasSets } from '#shared/tennis/types'
import { count } from '#shared/words'
import { minutesFor } from '../../tennis/length'
import type { EventFormat, Fixture } from '../format'
import { actions, whyNotOpen } from './actions'
import { doubtOverFinal, podiumOf } from './ending'
import { take } from './fold'
import {
  leftNoTrace,
  nameOf,
  partyOf,
  resultsOf,
  startNight,
  type Night,
  type NightSetup,
} from './night'
import { pairingsDue } from './pairings'
import { tableOf } from './table'
import { nightView } from './view'

function whyNotSoMany(people: number) {
  if (people >= FEWEST_AT_NIGHT && people <= MOST_AT_NIGHT) return undefined
  const range = `${FEWEST_AT_NIGHT} to ${MOST_AT_NIGHT}`
  return refuse('bad-entrants', `A games night takes ${range} people, not ${people}`)
}

const fixtureOf = (night: Night, match: Pairing): Fixture => ({
  id: match.id,
  name: nameOf(night, match),
  sides: match.sides,
  round: match.by === 'final' ? FINAL_ROUND : undefined,
  started: match.id === night.begun,
})

export const gamesNight: EventFormat<NightSetup, Night, NightEntry> = {
  takesComputers: false,
  fixedPairs: false,
  givenAway: 'walkover',
  words: {
    joined: 'arrived',
    withdrew: 'went home',
    alreadyIn: 'is already here',
    merged: 'their matches are added together',
  },
  schedule: async (people) => whyNotSoMany(people) ?? ok({ rounds: [], matches: 1 }),
  async setUp({ entrants, terms, minutes = null }) {
    if (!isTennis(terms)) return refuse('not-allowed', 'A games night is played at tennis')
    const doubles = terms.mode === 'doubles'
    const matchMinutes = minutesFor(terms.format)
    // A typed score of sets has games, but no points.
    const marginIn = hasSets(terms.format) ? 'games' : 'points'
    return whyNotSoMany(entrants.length) ?? ok({ doubles, minutes, matchMinutes, marginIn })
  },
  opening: (entrants, at) => entrants.map((entrant) => ({ type: 'join', entrant, at })),
  start: startNight,
  take,
  actions,
  due: pairingsDue,
  fixtures: (night) => night.open.map((match) => fixtureOf(night, match)),
  whyNotOpen,
  report(night, entry) {
    if (entry.type !== 'result') return undefined
    return { fixture: fixtureOf(night, night.drawn.get(entry.match)!), result: entry.result }
  },
  fits: ({ taken }, { id }) => taken.has(id),
  withResult: (entry, result) => (entry.type === 'result' ? { ...entry, result } : entry),
  doubt: doubtOverFinal,
  standings: (night) =>
    tableOf(night).map(({ entrant, place, presence }) => ({
      entrant,
      place,
      withdrawn: presence === 'gone',
    })),
  champions: (night) => [...(podiumOf(night)[0]?.entrants ?? [])],
  leftNoTrace: (night, entrant) =>
    leftNoTrace(night, entrant) && ![...night.backing.values()].some((calls) => calls.has(entrant)),
  digest(night) {
    const people = count(partyOf(night).length, 'person', 'people')
    const played = count(resultsOf(night).length, 'match', 'matches')
    return { summary: `${people}, ${played} played`, endedAt: night.endedAt, dueAt: null }
  },
  view: (night, viewing) => ({ night: nightView(night, viewing) }),
}

import type { Challenge, LadderEntry, LadderSettings } from '#shared/events/ladder'
import { MOST_ENTRANTS } from '#shared/events/tournament'
import { ok, refuse } from '#shared/result'
import { count } from '#shared/words'
import type { EventFormat, Fixture } from '../format'
import { overdueForfeits } from './challenges'
import { resultIn, take } from './fold'
import { champion, involves, startLadder, type Ladder } from './ladder'
import { FULL, NOT_OPEN, whyNot } from './refusals'
import { ladderView } from './view'

const checked = (state: Ladder, entry: LadderEntry) => whyNot(state, entry) ?? ok([entry])

function fixtureOf({ number, challenger, defender, dueAt, started }: Challenge): Fixture {
  const sides = [[challenger], [defender]] as const
  return { id: number, name: `Challenge ${number}`, sides, dueAt, started }
}

export const ladder: EventFormat<LadderSettings, Ladder, LadderEntry> = {
  takesComputers: false,
  fixedPairs: true,
  givenAway: 'forfeit',
  words: {
    joined: 'joined the ladder',
    withdrew: 'left the ladder',
    alreadyIn: 'is already on the ladder',
    merged:
      'they keep the higher rung and both records, and any challenge of the spare rung is cancelled',
  },
  schedule: async () => ok({ rounds: [], matches: 1 }),
  setUp: async ({ entrants, ladder = {} }) => (entrants.length > MOST_ENTRANTS ? FULL : ok(ladder)),
  opening: (entrants, at) => entrants.map((entrant) => ({ type: 'join', entrant, at })),
  start: startLadder,
  take,
  actions: {
    join: (state, { entrant, at }) => checked(state, { type: 'join', entrant, at }),
    withdraw: (state, action) => checked(state, { type: 'leave', ...action }),
    away: (state, action) => checked(state, { type: 'away', ...action }),
    back: (state, action) => checked(state, { type: 'back', ...action }),
    challenge: (state, action) => checked(state, { type: 'challenge', ...action }),
    start: (state, { fixture, at }) => checked(state, { type: 'start', challenge: fixture, at }),
    cancel: (state, { fixture, at }) => checked(state, { type: 'cancel', challenge: fixture, at }),
    result: (state, { fixture, result, at }) =>
      checked(state, { type: 'result', challenge: fixture, result, at }),
    end: (state, { at }) => checked(state, { type: 'end', at }),
    reopen: (state, { at }) => checked(state, { type: 'reopen', at }),
  },
  due: overdueForfeits,
  fixtures: ({ open }) => open.map(fixtureOf),
  whyNotOpen: () => NOT_OPEN,
  report({ made }, entry) {
    if (entry.type !== 'result' && entry.type !== 'forfeit') return undefined
    const challenge = made[entry.challenge - 1]!
    return { fixture: fixtureOf(challenge), result: resultIn(entry, challenge) }
  },
  // No `fits`: later challenges stand whatever is changed, and only the rungs move under them.
  withResult: (entry, result) =>
    'challenge' in entry
      ? { type: 'result', challenge: entry.challenge, result, at: entry.at }
      : entry,
  standings: ({ rungs }) =>
    rungs.map((entrant, index) => ({ entrant, place: index + 1, withdrawn: false })),
  champions: (state) => [champion(state) ?? []].flat(),
  leftNoTrace: ({ rungs, made }, entrant) =>
    !rungs.includes(entrant) && !made.some((challenge) => involves(challenge, entrant)),
  departure(state, entrant) {
    const id = state.left.get(entrant)
    if (id === undefined) return refuse('not-allowed', 'They have not left the ladder')
    return whyNot(state, { type: 'join', entrant, at: 0 }) ?? ok(id)
  },
  digest({ rungs, open, endedAt }) {
    // Started challenges count too, because an unhit match does not hold off its deadline.
    const deadlines = open.flatMap(({ dueAt }) => dueAt ?? [])
    const challenges = open.length > 0 ? `, ${count(open.length, 'open challenge')}` : ''
    return {
      summary: `${rungs.length} on the ladder${challenges}`,
      endedAt,
      dueAt: deadlines.length > 0 ? Math.min(...deadlines) : null,
    }
  },
  view: (state, { at, brief }) => ({ ladder: ladderView(state, at, brief !== undefined) }),
}

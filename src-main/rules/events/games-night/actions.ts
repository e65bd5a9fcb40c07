import { MOST_AT_NIGHT, type NightEntry } from '#shared/events/games-night'
import type { EntrantId } from '#shared/events/types'
import { ok, refuse, type Refusal, type Result } from '#shared/result'
import type { EventFormat } from '../format'
import { finalsOf, levellingOf, moreMinutes } from './ending'
import { partyOf, plays, presenceOf, type Night } from './night'
import { nextId, swapped } from './pairings'

const OVER = refuse('event-over', 'The night is over')
const NOT_HERE = refuse('not-entered', 'They are not at this games night')
const BEGUN = refuse('not-allowed', 'A match that has begun keeps its players')
const TOO_LATE = refuse('not-allowed', 'The first point is over, so it is too late to back a side')

const unless = (night: Night, refusal: Refusal | false, ...entries: NightEntry[]) =>
  (night.endedAt === null ? refusal || ok(entries) : OVER) satisfies Result<NightEntry[]>

export function whyNotOpen({ endedAt, closed, drawn }: Night, match: number): Refusal {
  if (endedAt !== null) return OVER
  if (closed.some(({ id }) => id === match)) return refuse('match-decided', 'That match is over')
  if (drawn.has(match)) return refuse('stale', 'That match has been drawn again')
  return refuse('not-found', 'The night has no such match')
}

function whyNotOnCourt(night: Night, match: number): Refusal | false {
  const index = night.open.findIndex(({ id }) => id === match)
  if (index === -1) return whyNotOpen(night, match)
  return index > 0 && refuse('match-not-ready', 'That match is waiting for the one on court')
}

const whyNotIn = (night: Night, entrant: EntrantId) =>
  (presenceOf(night, entrant) ?? 'gone') === 'gone' && NOT_HERE

const whyNotFree = (night: Night, entrant: EntrantId) =>
  whyNotIn(night, entrant) ||
  (presenceOf(night, entrant) === 'away' && refuse('entrant-away', 'They are taking a break'))

export const actions: EventFormat<unknown, Night, NightEntry>['actions'] = {
  join(night, { entrant, at }) {
    const others = partyOf(night).filter((person) => person.entrant !== entrant)
    const full = refuse('bad-entrants', `A games night takes at most ${MOST_AT_NIGHT} people`)
    return unless(night, others.length >= MOST_AT_NIGHT && full, { type: 'join', entrant, at })
  },
  withdraw: (night, action) =>
    unless(night, whyNotIn(night, action.entrant), { type: 'leave', ...action }),
  away: (night, action) =>
    unless(night, whyNotFree(night, action.entrant), { type: 'away', ...action }),
  back(night, action) {
    const here = presenceOf(night, action.entrant) === 'here'
    const refusal = here && refuse('not-away', 'They are not taking a break')
    return unless(night, whyNotIn(night, action.entrant) || refusal, { type: 'back', ...action })
  },
  // Opening a match logs nothing, so that its players can still change until a ball is hit.
  start: (night, { fixture }) => unless(night, whyNotOnCourt(night, fixture)),
  begin: (night, { fixture: match, at }) =>
    unless(night, whyNotOnCourt(night, match), { type: 'begin', match, at }),
  result: (night, { fixture: match, result, at }) =>
    unless(night, whyNotOnCourt(night, match), { type: 'result', match, result, at }),
  swap(night, { fixture, off, on, at }) {
    const match = night.open.find(({ id }) => id === fixture)
    if (!match) return whyNotOpen(night, fixture)
    const refusal =
      (match.by === 'final' && refuse('not-allowed', 'The final is between the top two')) ||
      (match.id === night.begun && BEGUN) ||
      (!plays(match, off) && refuse('not-entered', 'They are not in that match')) ||
      (off === on && refuse('same-player', 'A swap needs two people')) ||
      whyNotFree(night, on)
    return unless(night, refusal, { type: 'pairings', open: swapped(night, match, off, on), at })
  },
  backSide(night, { fixture: match, entrant, backed, late, at }) {
    const refusal =
      whyNotOnCourt(night, match) ||
      ((late || night.backingClosed.has(match)) && TOO_LATE) ||
      whyNotFree(night, entrant) ||
      (plays(night.open[0]!, entrant) &&
        refuse('not-allowed', 'Only those who sit out back a side'))
    return unless(night, refusal, { type: 'backing', match, entrant, backed, at })
  },
  closeBacking: (night, { fixture: match, at }) =>
    unless(night, night.backingClosed.has(match) && TOO_LATE, {
      type: 'backing-closed',
      match,
      at,
    }),
  extend(night, { by, at }) {
    if (by === 'time') {
      return unless(night, false, { type: 'more-time', minutes: moreMinutes(night), at })
    }
    return unless(night, false, { type: 'last-matches', matches: levellingOf(night).matches, at })
  },
  final(night, { finalists: [one, other], at }) {
    const allowed = finalsOf(night).some(
      (pair) => one !== other && pair.includes(one) && pair.includes(other),
    )
    const refusal =
      (night.open[0]?.by === 'final' && refuse('stale', 'The final is already on')) ||
      (night.begun !== null && refuse('not-allowed', 'A final waits for the match under way')) ||
      (!allowed && refuse('not-allowed', 'A final is between the top two, if they are still here'))
    const final = { id: nextId(night), sides: [[one], [other]], by: 'final' } as const
    return unless(night, refusal, { type: 'pairings', open: [final], at })
  },
  cancel(night, { fixture, at }) {
    const refusal =
      whyNotOnCourt(night, fixture) ||
      (night.open[0]!.by !== 'final' && refuse('not-allowed', 'Only a final can be called off')) ||
      (night.begun !== null && BEGUN)
    return unless(night, refusal, { type: 'pairings', open: [], at })
  },
  end: (night, { at }) => unless(night, false, { type: 'end', at }),
  reopen({ putBy, final }, { at }) {
    if (putBy) return ok([{ type: 'reopen', at }])
    const why = final
      ? 'Its final ended the night: void that to reopen it'
      : 'The night is not over'
    return refuse('not-allowed', why)
  },
}

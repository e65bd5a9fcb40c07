import type { NightEntry } from '#shared/events/games-night'
import type { EntrantId, Logged } from '#shared/events/types'
import { credited, merge } from './merge'
import { MINUTE, fitting, plays, queueOf, type Night } from './night'
import { queueAfterAll } from './queue'

export function take(night: Night, entry: Logged<NightEntry>): void {
  // Even after the end, so that a result that no longer fits can still say whose it was.
  if (entry.type === 'pairings') for (const match of entry.open) night.drawn.set(match.id, match)
  if (entry.type === 'reopen' && night.putBy) {
    Object.assign(night, night.putBy, { putBy: null, endedAt: null })
  }
  if (entry.type === 'merge') return merge(night, entry)
  if (night.endedAt !== null) return
  switch (entry.type) {
    case 'join':
    case 'back':
      if (night.setup.minutes) night.endsAt ??= entry.at + night.setup.minutes * MINUTE
      return arrive(night, entry.entrant)
    case 'away':
    case 'leave': {
      const person = night.people.get(entry.entrant)
      if (person) person.presence = entry.type === 'away' ? 'away' : 'gone'
      return
    }
    case 'pairings':
      night.open = entry.open
      if (night.begun !== entry.open[0]?.id) night.begun = null
      return
    case 'begin':
      if (entry.match === night.open[0]?.id) night.begun = entry.match
      return
    case 'backing':
      return back(night, entry)
    case 'backing-closed':
      night.backingClosed.add(entry.match)
      return
    case 'result':
      return close(night, entry)
    case 'more-time':
      night.endsAt = Math.max(night.endsAt ?? 0, entry.at) + entry.minutes * MINUTE
      night.lastMatches = null
      return
    case 'last-matches':
      night.lastMatches = entry.matches
      return
    case 'end':
      night.putBy = { open: night.open, begun: night.begun }
      return end(night, entry.at)
  }
}

/** They count as level with the others once the matches already drawn are over. */
function arrive(night: Night, entrant: EntrantId): void {
  const person = night.people.get(entrant) ?? { entrant, presence: 'here', turns: 0, waited: 0 }
  night.people.set(entrant, Object.assign(person, { presence: 'here', waited: 0 }))
  const drawn = fitting(night)
  const others = queueAfterAll(queueOf(night), drawn).filter((one) => one.entrant !== entrant)
  if (others.length === 0) return
  const own = drawn.filter((match) => plays(match, entrant)).length
  const level = Math.min(...others.map(({ turns }) => turns)) - own
  person.turns = Math.min(Math.max(person.turns, level), Math.max(0, level + 1))
}

function back(
  { backing }: Night,
  { match, entrant, backed }: Extract<NightEntry, { type: 'backing' }>,
): void {
  const calls = backing.get(match) ?? new Map<EntrantId, EntrantId>()
  backing.set(match, calls)
  if (backed === null) calls.delete(entrant)
  else calls.set(entrant, backed)
}

function close(night: Night, entry: Logged<Extract<NightEntry, { type: 'result' }>>): void {
  const [match, ...later] = night.open
  if (match?.id !== entry.match) return
  const { result, voided } = entry
  night.taken.add(entry.id)
  night.begun = null
  if (match.by === 'final') {
    // A void final is there to be played again, and backed afresh.
    if (voided) {
      night.backing.delete(match.id)
      night.backingClosed.delete(match.id)
      return
    }
    night.final = credited(night, { ...match, result })
    return end(night, entry.at)
  }
  night.open = later
  night.closed.push(credited(night, { ...match, result: voided ? null : result }))
  if (night.lastMatches !== null) night.lastMatches = Math.max(0, night.lastMatches - 1)
  for (const person of night.people.values()) {
    const played = plays(match, person.entrant)
    person.waited = played ? 0 : person.waited + 1
    // A void match gives its players their turn back.
    if (played && !voided) person.turns++
  }
}

function end(night: Night, at: number): void {
  night.open = []
  night.begun = null
  night.endedAt = at
}

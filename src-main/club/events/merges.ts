import type { MergePlan, Obstacle, Player } from '#shared/club'
import type { EntrantId, Merged } from '#shared/events/types'
import { entriesFor, gameOf, leftNoTrace, linesOf, mergedInto } from '../../rules/events/folded'
import type { Fixture } from '../../rules/events/format'
import { deleteEntrant, eventsEnteredBy, handOverEntrants } from '../../store/events/event-entrants'
import type { Store, Transaction } from '../../store/store'
import { eventAt } from './catch-up'
import { entrantIn, loadEvent, type ClubEvent } from './event'
import { begunFixtures } from './fixtures'
import { followUp, logEntries } from './log'
import { entrantsWith } from './players'
import { isGivenAway } from './typed'

// Two names that have both entered an event keep their places in its past. A `merge` entry gives
// up one place from then on, and each format says what becomes of it.

type Players = readonly [gone: Player, kept: Player]

const isIn = (entrant: EntrantId) => (fixture: Fixture) => fixture.sides.flat().includes(entrant)

const isStillIn = (event: ClubEvent, entrant: EntrantId) =>
  entriesFor(event, 'withdraw', { entrant, at: 0 }).ok

function sharedEvents(store: Store, [gone, kept]: Players): number[] {
  const others = eventsEnteredBy(store, kept.id)
  return eventsEnteredBy(store, gone.id).filter((id) => others.includes(id))
}

/** Each place of the one with each place of the other. On a doubles ladder there can be several. */
function placesOf(event: ClubEvent, players: Players): (readonly [EntrantId, EntrantId])[] {
  const [gone, kept] = players.map(({ id }) =>
    entrantsWith(event, id).filter((entrant) => mergedInto(event, entrant) === entrant),
  )
  return gone!.flatMap((one) => kept!.map((other) => [other, one] as const))
}

/** The place with more at stake comes first: it is being played, still in, higher, or more used. */
function byStake(store: Store, event: ClubEvent, places: readonly [EntrantId, EntrantId]) {
  const begun = begunFixtures(store, event)
  const standings = event.format.standings(event.state)
  const played = linesOf(event).flatMap((one) => (one.stands && 'result' in one ? one.fixture : []))
  const [first, second] = places.map((entrant) => [
    Number(begun.some(isIn(entrant))),
    Number(isStillIn(event, entrant)),
    -(standings.find((row) => row.entrant === entrant)?.place ?? standings.length + 1),
    played.filter(isIn(entrant)).length,
  ])
  const lead = first!.map((mark, index) => mark - second![index]!).find(Boolean) ?? 0
  return lead < 0 ? ([places[1], places[0]] as const) : places
}

/** Whether two places would be held by the same people. Pairs with different partners would not. */
function areAlike(event: ClubEvent, places: readonly EntrantId[], players: Players): boolean {
  const [one, other] = places.map((entrant) =>
    entrantIn(event, entrant)
      .members.filter(({ playerId }) => !players.some(({ id }) => id === playerId))
      .map(({ name }) => name)
      .join(),
  )
  return one === other
}

function obstacleIn(store: Store, event: ClubEvent, players: Players): Obstacle | undefined {
  const { id, name } = event.info
  const both = players.map((player) => player.name).join(' and ')
  const inTheWay = (text: string) => ({ text, event: id })
  const [gone, kept] = players.map((player) => entrantsWith(event, player.id))
  if (gone!.some((entrant) => kept!.includes(entrant)))
    return inTheWay(`${both} are partners in ${name}, so they cannot be one person`)

  // A walkover is no meeting: it is how a second name is often got out of the way.
  for (const line of linesOf(event)) {
    if (!('result' in line) || isGivenAway(line.result)) continue
    if (![gone!, kept!].every((own) => own.some((one) => isIn(one)(line.fixture)))) continue
    const text = `${both} have shared a match, so they cannot be one person: ${line.fixture.name} in ${name}`
    const game = gameOf(event, line)
    return game === null ? inTheWay(text) : { text, game: { id: game, over: true } }
  }

  for (const places of placesOf(event, players)) {
    const [, spare] = byStake(store, event, places)
    const begun = begunFixtures(store, event).find(isIn(spare))
    if (begun) return inTheWay(`${both} are both playing in ${name}: finish ${begun.name} first`)
    if (isStillIn(event, spare) && !areAlike(event, places, players)) {
      const pairs = places.map((entrant) => entrantIn(event, entrant).name).join(' and ')
      return inTheWay(`${pairs} are both still in ${name}, and nobody can play in two pairs`)
    }
  }
  return undefined
}

export function planInEvents(store: Store, ...players: Players): MergePlan {
  const events = sharedEvents(store, players).map((id) => loadEvent(store, id))
  return {
    obstacle: events.map((event) => obstacleIn(store, event, players)).find(Boolean) ?? null,
    effects: events
      .filter((event) => placesOf(event, players).some((two) => areAlike(event, two, players)))
      .map(({ info, format }) => `Both have entered ${info.name}, where ${format.words.merged}`),
  }
}

/** Gives one player's places in events to another. Nothing may be in the way. */
export function mergeEntrants(store: Transaction, gone: Player, kept: Player, at: number): void {
  const players = [gone, kept] as const
  for (const id of sharedEvents(store, players)) {
    const event = eventAt(store, id, at)
    const entries = placesOf(event, players).map((places): Merged => {
      const [into, entrant] = byStake(store, event, places)
      return { type: 'merge', entrant, ...(areAlike(event, places, players) && { into }), at }
    })
    const unused = entries.filter(({ entrant }) => leftNoTrace(event, entrant))
    logEntries(store, event, entries)
    followUp(store, event, at)
    // A name that came and went leaves nothing to merge, so its place goes, with its entries.
    for (const { entrant } of unused) deleteEntrant(store, id, entrant)
  }
  handOverEntrants(store, gone.id, kept.id)
}

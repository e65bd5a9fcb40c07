import { z } from 'zod'
import {
  MOST_ROUND_CAP,
  SEEDINGS,
  type Estimate,
  type EventView,
  type ListedEvent,
} from '../events/event'
import { LONGEST_NIGHT, MOST_AT_NIGHT, type Award, type NightFormats } from '../events/games-night'
import { EVENT_KINDS } from '../events/kinds'
import type { GameView } from '../games'
import { matchOptions } from '../tennis/schema'
import { FORMATS } from '../tennis/types'
import { id, nothing, reads, text, writes } from './call'
import { sitter } from './play'

const countTyped = z.boolean().optional()
const formats = z.record(z.string().max(20), z.enum(FORMATS)).optional()
const roundCap = z.int().min(1).max(MOST_ROUND_CAP).optional()

const terms = z.discriminatedUnion('mode', [
  matchOptions.extend({
    mode: z.enum(['singles', 'doubles']),
    formats,
    styles: z.boolean().optional(),
    countTyped,
  }),
  z.strictObject({
    mode: z.literal('race'),
    hero: text,
    roundCap,
    countTyped,
  }),
])

const shape = z.strictObject({
  kind: z.enum(EVENT_KINDS),
  terms,
  /** Whether a knockout has a match for third place. */
  thirdPlace: z.boolean().optional(),
})
const days = z.int().min(1).max(365).optional()
const minutes = z.int().min(1).max(LONGEST_NIGHT).optional()
const members = z.array(sitter).min(1).max(2)

const eventPlan = shape.extend({
  name: text,
  entrants: z.array(members).max(1000),
  /** By hand, they are seeded in the order given. */
  seeding: z.enum(SEEDINGS),
  ladder: z
    .strictObject({
      reach: z.int().min(1).max(99).optional(),
      deadlineDays: days,
      rematchDays: days,
    })
    .optional(),
  /** How long a games night has. */
  minutes,
})

export type EventPlan = z.infer<typeof eventPlan>

const event = z.strictObject({ event: id })
const entrant = event.extend({ entrant: id })
const fixture = event.extend({ fixture: z.int().min(0) })
const brief = z.strictObject({ round: z.int().min(0).optional() }).optional()
const amendment = event.extend({ result: id, confirmed: z.boolean().optional() })

export const eventCalls = {
  /** Newest first. Looking writes, because it first applies any forfeits that have come due. */
  events: writes(nothing).answers<ListedEvent[]>(),
  event: writes(event.extend({ brief })).answers<EventView>(),
  estimateEvent: reads(shape.extend({ entrants: z.int() })).answers<Estimate>(),
  /** Answers with the new event's id. */
  createEvent: writes(eventPlan).answers<number>(),
  /** Only one with no result in it. */
  deleteEvent: writes(event).answers<void>(),
  renameEvent: writes(event.extend({ name: text })).answers<void>(),
  /** For the matches that have not begun. Tennis needs a `format`; duels take only `roundCap`. */
  changeFormat: writes(
    event.extend({ format: z.enum(FORMATS).optional(), formats, roundCap }),
  ).answers<void>(),
  /** Gives the place of someone who has not played to another. `member` picks one of a pair. */
  replaceEntrant: writes(
    entrant.extend({ member: z.int().min(0).max(1).optional(), by: sitter }),
  ).answers<void>(),
  /** Puts someone back on a ladder, where they would be had they not left. */
  undoLeaving: writes(entrant).answers<void>(),
  /** Starts a fixture's game, or returns to it. */
  playFixture: writes(fixture).answers<GameView>(),
  typeResult: writes(fixture.extend({ winner: id, score: text })).answers<void>(),
  /** A walkover in a tournament, and a forfeit on a ladder. */
  concede: writes(fixture.extend({ loser: id })).answers<void>(),
  /** Withdraws from a tournament, or leaves a ladder. */
  withdrawEntrant: writes(entrant).answers<void>(),
  /**
   * Until it is `confirmed`, a change to a result is refused with `needs-confirmation` and a message
   * that says why, if it would void another, drop a game, make a walkover or change the champion.
   */
  voidResult: writes(amendment.extend({ voided: z.boolean() })).answers<void>(),
  /** The result keeps its place in the log and its date. A void one is restored. */
  correctResult: writes(amendment.extend({ winner: id, score: text })).answers<void>(),
  /** Adds a latecomer, or brings back someone who left. */
  joinEvent: writes(event.extend({ members })).answers<void>(),
  markAway: writes(entrant.extend({ away: z.boolean() })).answers<void>(),
  challenge: writes(event.extend({ challenger: id, defender: id })).answers<void>(),
  cancelChallenge: writes(fixture).answers<void>(),
  /** Ends a ladder's season, or a games night without a final. */
  endSeason: writes(event).answers<void>(),
  /** Takes back `endSeason`, with all that was open or under way. */
  reopenEvent: writes(event).answers<void>(),
  nightFormats: reads(
    z.strictObject({
      people: z.int().min(1).max(MOST_AT_NIGHT),
      mode: z.enum(['singles', 'doubles']),
      minutes,
    }),
  ).answers<NightFormats>(),
  /** Gives `on` the place of `off` in a match to come. If both are in it, they change places. */
  swapEntrants: writes(fixture.extend({ off: id, on: id })).answers<void>(),
  /** Puts off the end of a games night: for a while, or until the counts are level. */
  extendNight: writes(event.extend({ by: z.enum(['time', 'levelling']) })).answers<void>(),
  /** Its result ends the night. Until it begins, `cancelChallenge` calls it off. */
  callFinal: writes(event.extend({ finalists: z.tuple([id, id]) })).answers<void>(),
  /** A games night's, as its results stand. */
  awards: reads(event).answers<Award[]>(),
}

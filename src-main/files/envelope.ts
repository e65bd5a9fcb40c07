import { z } from 'zod'
import { DICE_SOURCES, GAME_KINDS } from '#shared/games'
import { RIVAL_FACES } from '#shared/looks'
import { LEVELS } from '#shared/tennis/coach'
import { absentOr, wordFrom } from '../rules/file-schema'
import { readerOf } from './fields'
import { badFile } from './bad-file'
import { NEWEST_VERSION } from './versions'

const END_OF_TIME = Date.parse('9999')

const day = z.iso.date()

/** `Date.parse` would take 31 February for a day in March, and a bare date for midnight in UTC. */
function timeOf(text: string): number {
  const date = text.slice(0, 10)
  if (!day.safeParse(date).success) return NaN
  if (text.trimEnd() !== date) return Date.parse(text)
  return date < '1970' ? NaN : Math.max(0, Date.parse(`${date}T12:00`))
}

const time = z
  .string()
  .transform(timeOf)
  .refine(
    (ms) => ms >= 0 && ms < END_OF_TIME,
    'must be a real date from 1970 on, such as 2026-05-31 or 2026-05-31T18:00:00Z',
  )

const flag = absentOr(z.boolean())

const seat = z.object({
  kind: wordFrom(['player', 'guest', 'computer']),
  level: absentOr(wordFrom(LEVELS)),
  // One from a later release's Tour is just a computer of its level.
  rival: absentOr(wordFrom(RIVAL_FACES)).catch(undefined),
})

const envelope = z.object({
  version: z.int().min(1),
  game: wordFrom(GAME_KINDS),
  id: absentOr(z.union([z.string().min(1).max(200), z.number().transform(String)])),
  startedAt: absentOr(time),
  endedAt: absentOr(time),
  dice: absentOr(wordFrom(DICE_SOURCES)),
  seats: absentOr(z.array(seat).max(4)),
  rated: flag,
  assisted: flag,
  voided: flag,
  seed: absentOr(z.string().max(100)),
  chosenSeed: flag,
  daily: absentOr(day),
  setup: z.unknown().optional(),
  moves: z.unknown().optional(),
  position: z.unknown().optional(),
})

/** What every record has around its game. */
export type Envelope = z.infer<typeof envelope>

const read = readerOf(envelope)

export function readEnvelope(record: unknown): Envelope {
  // The version comes first: nothing else about a newer file can be relied on.
  const version: unknown = Object(record).version
  if (typeof version === 'number' && version > NEWEST_VERSION) {
    throw badFile(
      `it is version ${version}, newer than this Dice Club can read (${NEWEST_VERSION}), so update the app`,
    )
  }
  return read(record)
}

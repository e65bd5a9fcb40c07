import { z } from 'zod'
import { DICE_SOURCES, GAME_KINDS } from '#shared/games'
import { LEVELS } from '#shared/tennis/coach'
import { absentOr, wordFrom } from '../rules/file-schema'
import { readFields } from './fields'
import { badFile } from './json'
import { NEWEST_VERSION } from './versions'

const time = z
  .string()
  .transform((text) => (/^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text) : NaN))
  .refine(
    (ms) => ms >= 0 && ms < Date.parse('9999'),
    'must be a date from 1970 on, such as 2026-05-31T18:00:00Z',
  )

const flag = absentOr(z.boolean())

const seat = z.object({
  kind: wordFrom(['player', 'guest', 'computer']),
  level: absentOr(wordFrom(LEVELS)),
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
  daily: absentOr(z.iso.date()),
  setup: z.unknown().optional(),
  moves: z.unknown().optional(),
  position: z.unknown().optional(),
})

/** What every record has around its game. */
export type Envelope = z.infer<typeof envelope>

export function readEnvelope(record: unknown): Envelope {
  // The version comes first: nothing else about a newer file can be relied on.
  const version: unknown = Object(record).version
  if (typeof version === 'number' && version > NEWEST_VERSION) {
    throw badFile(
      `it is version ${version}, newer than this Dice Club can read (${NEWEST_VERSION}), so update the app`,
    )
  }
  return readFields(envelope, record)
}

import type { GameKind } from '#shared/games'
import type { SetupOf } from '../rules/game'
import { GAMES } from '../rules/games'

export const NEWEST_VERSION = 3

/** The lowest version that can hold a game, so that as many older apps as possible can read it. */
export const versionFor = <Kind extends GameKind>(kind: Kind, setup: SetupOf<Kind>) =>
  GAMES[kind].file.version(setup)

/** The fields that had no meaning yet in a version. A record of it may use them for anything. */
export const fieldsAfter = (kind: GameKind, version: number) =>
  Object.entries(GAMES[kind].file.laterFields).flatMap(([field, since]) =>
    since > version ? field : [],
  )

/** Those of `fields` that a setup or a move has. */
export const foundIn = (part: unknown, fields: readonly string[]) =>
  fields.filter((field) => Object.hasOwn(Object(part), field))

export function without(part: unknown, fields: readonly string[]): unknown {
  if (typeof part !== 'object' || !Object.keys(part ?? {}).some((key) => fields.includes(key)))
    return part
  return Object.fromEntries(Object.entries(part as object).filter(([key]) => !fields.includes(key)))
}

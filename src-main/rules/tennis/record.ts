import { z } from 'zod'
import {
  FINAL_SETS,
  FORMATS,
  RULE_SETS,
  SHOTS,
  type TennisEntry,
  type TennisSetup,
} from '#shared/tennis/types'
import { absentOr, wordFrom } from '../file-schema'
import { HAND_SIZE, lowToHigh } from './held/hands'
import { rulebookOf } from './rule-sets'

export const fileVersion = (setup: TennisSetup) =>
  Math.max(rulebookOf(setup).fileVersion, setup.held || setup.format === 'tiebreak' ? 2 : 1)

const cost = absentOr(z.int().min(0).max(20))

const style = z.object({
  name: z.string().max(100),
  costs: absentOr(
    z.object({ straight: cost, topspin: cost, slice: cost, dropshot: cost }),
  ).transform((costs) => costs ?? {}),
  serveDiscount: absentOr(z.int().min(-10).max(10)).transform((discount) => discount ?? 0),
})

const hand = z
  .array(z.int().min(1).max(20))
  .refine(({ length }) => length === HAND_SIZE, 'must hold three dice')
  .transform(lowToHigh)

const forEachSeat = (field: 'styles' | 'held') =>
  z.refine<TennisSetup>((setup) => !setup[field] || setup[field].length === setup.players.length, {
    path: [field],
    message: 'must have an entry for each seat',
  })

export const tennisSetup: z.ZodType<TennisSetup> = z
  .object({
    format: wordFrom(FORMATS),
    rules: wordFrom(RULE_SETS),
    finalSet: absentOr(wordFrom(FINAL_SETS)),
    players: z
      .array(z.string())
      .refine(({ length }) => length === 2 || length === 4, 'must hold two or four names'),
    styles: absentOr(z.array(style)),
    held: absentOr(z.array(hand)),
    tourEdition: absentOr(z.int().min(1)).catch(undefined),
  })
  .check(forEachSeat('styles'), forEachSeat('held'))

export const tennisEntry: z.ZodType<TennisEntry> = z
  .object({
    serve: absentOr(z.int()),
    shot: absentOr(wordFrom(SHOTS)),
    retire: absentOr(z.int()),
    roll: absentOr(z.int()),
    draw: absentOr(z.int()),
    calm: absentOr(z.boolean()),
    press: absentOr(z.boolean()),
    aim: absentOr(z.int()),
  })
  .transform(({ serve, shot, retire, roll, ...extras }, context) => {
    const reject = (message: string) => {
      context.addIssue(message)
      return z.NEVER
    }
    if ([serve, shot, retire].filter((kind) => kind !== undefined).length !== 1) {
      return reject('a move needs exactly one of "serve", "shot" and "retire"')
    }
    if (retire !== undefined) return { retire }
    if (roll === undefined) return reject('"roll" is missing')
    return shot ? { shot, roll, ...extras } : { serve: serve!, roll, ...extras }
  })

import { z } from 'zod'
import { GAME_KINDS, type GameInfo, type GameView } from '../games'
import type { RuleSetCard } from '../hero-run/progress'
import { edition, rank, runMove } from '../hero-run/schema'
import { MOST_ROUNDS, RULE_SETS } from '../hero-run/types'
import { LEVELS } from '../tennis/coach'
import { matchOptions, stroke } from '../tennis/schema'
import type { Format } from '../tennis/types'
import { id, nothing, reads, seat, text, writes } from './call'

export const sitter = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('guest') }),
  z.strictObject({ kind: z.literal('player'), name: text }),
  z.strictObject({ kind: z.literal('computer'), level: z.enum(LEVELS) }),
])

export const tennisPlan = matchOptions.extend({
  /** Even seats are one side. */
  seats: z
    .array(sitter)
    .refine(({ length }) => length === 2 || length === 4, 'must be two or four'),
  /** A style's id for each seat. */
  styles: z.array(text).max(4).optional(),
  /** Without a toss, the seats stay as given. */
  toss: z.boolean(),
})

export const runPlan = z.strictObject({
  /** A seat that names no `power` has its hero's first. */
  seats: z
    .array(z.strictObject({ who: sitter, hero: text, power: text.optional() }))
    .min(1)
    .max(4),
  seed: text.optional(),
  /** Classic, where absent. */
  rules: z.enum(RULE_SETS).optional(),
  /** The newest, where absent. An earlier one is for playing its seeds again. */
  edition: edition.optional(),
  /** The first, where absent. */
  rank: rank.optional(),
  roundCap: z.int().min(1).max(MOST_ROUNDS).optional(),
})

export type TennisPlan = z.infer<typeof tennisPlan>
export type RunPlan = z.infer<typeof runPlan>

export interface Catalogue {
  readonly minutes: Readonly<Record<Format, number>>
  readonly styles: readonly {
    readonly id: string
    readonly name: string
    readonly blurb: string
    /** Styles have numbers of their own for held dice. */
    readonly heldBlurb: string
  }[]
  /** Classic is first. */
  readonly ruleSets: readonly RuleSetCard[]
}

export const game = z.strictObject({ game: id })
/** A move names the position that it answers, so that it can be played only once. */
export const at = game.extend({ position: z.int().min(0) })

export const playCalls = {
  catalogue: reads(nothing).answers<Catalogue>(),
  startTennis: writes(tennisPlan).answers<GameView>(),
  startRun: writes(runPlan).answers<GameView>(),
  startDaily: writes(z.strictObject({ name: text })).answers<GameView>(),
  /** With a `topic`, the lesson on one of the game's variants, such as tennis's `held`. */
  startLesson: writes(
    z.strictObject({ kind: z.enum(GAME_KINDS), topic: text.optional() }),
  ).answers<GameView>(),
  /** With `sameSeed`, a finished run is dealt again, in its own edition. */
  rematch: writes(game.extend({ sameSeed: z.boolean().optional() })).answers<GameView>(),
  /** Why `rematch` would refuse `sameSeed`, or null if it would not. */
  whyNotSeedAgain: reads(game).answers<string | null>(),
  /** A rematch at doubles, with new partners. */
  swapPartners: writes(game).answers<GameView>(),
  /** The newest first: all of them, or at `most` so many. */
  unfinishedGames: reads(z.strictObject({ most: z.int().positive() }).optional()).answers<
    GameInfo[]
  >(),
  unfinishedCount: reads(nothing).answers<number>(),
  openGame: reads(game).answers<GameView>(),
  /** `roll` is the number rolled with real dice, or the die to spend with held dice. */
  playStroke: writes(at.extend({ stroke, roll: z.int().optional() })).answers<GameView>(),
  playRun: writes(at.extend({ move: runMove })).answers<GameView>(),
  playComputer: writes(at).answers<GameView>(),
  /** Plays on until it is a person's turn or the game is over. */
  playComputers: writes(at).answers<GameView>(),
  undoRoll: writes(at).answers<GameView>(),
  giveUp: writes(at.extend({ seat })).answers<GameView>(),
  /** Deletes a lesson, or a match in which no ball has been hit. */
  discardGame: writes(at).answers<void>(),
}

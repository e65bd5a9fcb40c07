import { z } from 'zod'
import type { PowerId } from '../hero-run/content'
import type { Chase, Collection } from '../hero-run/progress'
import { id, reads, seat } from './call'
import { game, runPlan, sitter } from './play'

export const runCalls = {
  /** For set-up: the highest rank and the second powers open to these seats, and about how long their run would take. */
  runOptions: reads(
    runPlan.pick({ rules: true, roundCap: true }).extend({ seats: z.array(sitter).min(1).max(4) }),
  ).answers<{
    readonly openRank: number
    readonly openPowers: readonly PowerId[]
    readonly minutes: number
  }>(),
  runChase: reads(game.extend({ seat })).answers<Chase>(),
  collection: reads(z.strictObject({ player: id })).answers<Collection>(),
}

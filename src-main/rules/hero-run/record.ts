import { z } from 'zod'
import { DIE_COLOURS, MOST_PLAYERS, type RunEntry, type RunSetup } from '#shared/hero-run/types'
import { lowerCase } from '../file-schema'
import { byColour } from './colours'
import { colour, dieColour, listOf, lowerCaseKeys, rectangle } from './fields'
import { placesOf, toPlay, type Run } from './run'
import { cellsIn } from './scoring'
import { phaseOf } from './state'

// Far beyond any real run, and small enough that no move is slow to check.
const MOST_ROUNDS = 200
const MOST_DICE = 99
const MOST_HEALTH = 9999

const label = z.string().min(1).max(200)
const index = z.int().min(0)
const yes = z.literal(true)
const perColour = <Each extends z.ZodType>(each: Each) =>
  z.preprocess(lowerCaseKeys, z.object(byColour(() => each)))
const counts = perColour(index.max(MOST_DICE).default(0))

const hero = z
  .object({
    id: label,
    name: label,
    dice: counts,
    storage: counts,
    health: z.int().min(1).max(MOST_HEALTH),
  })
  .refine(({ dice, storage }) => DIE_COLOURS.every((each) => dice[each] <= storage[each]), {
    error: 'A hero cannot roll more dice of a colour than its storage',
  })

export const runSetup: z.ZodType<RunSetup> = z
  .object({
    players: listOf(label, MOST_PLAYERS),
    heroes: listOf(hero, MOST_PLAYERS),
    roundCap: z.int().min(1).max(MOST_ROUNDS).optional(),
  })
  .refine(({ players }) => players.length > 0, { error: 'A run needs a player' })
  .refine(({ players, heroes }) => players.length === heroes.length, {
    error: 'A run has one hero for each player',
  })

const reward = z.preprocess(
  (value) => ({ ...Object(value), kind: lowerCase(Object(value).kind) }),
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('dice'), colours: z.tuple([colour, colour]) }),
    z.object({ kind: z.literal('space'), colour: dieColour }),
    z.object({ kind: z.literal('black') }),
    z.object({ kind: z.literal('health') }),
  ]),
)

const deal = z.object({
  villain: z.object({ id: label, name: label, leanings: listOf(colour, 4) }),
  rectangles: listOf(rectangle, cellsIn(MOST_ROUNDS)),
  rolls: perColour(listOf(z.int(), MOST_DICE).default([])),
})

const choices = {
  place: index,
  bucket: z.tuple([index, index]),
  takeBack: index,
  undo: yes,
  redo: yes,
  reset: yes,
  end: yes,
  reward: index,
  abandon: index,
}

/** One object with optional fields, because a union could not say which field is wrong. */
export const runEntry: z.ZodType<RunEntry> = z
  .object({ ...choices, on: index, offers: listOf(reward, 10), deal })
  .partial()
  .superRefine((entry, context) => {
    const made = Object.keys(entry).filter((key) => key in choices)
    if (made.length > 1) context.addIssue(`A move cannot be both "${made[0]}" and "${made[1]}"`)
    else if (made.length === 0 && !entry.deal) context.addIssue('This is not a Hero Run move')
    else if ('place' in entry !== 'on' in entry) context.addIssue('"place" and "on" go together')
  })
  .transform((entry) => entry as RunEntry)

/** Where a run stands, as `replay` prints it. Lists go by seat. */
export function standing(run: Run) {
  const { runners, phase } = run
  return {
    phase: phaseOf(run),
    round: run.round,
    toPlay: toPlay(run),
    score: runners.map(({ score }) => score),
    health: runners.map(({ health }) => health),
    rounds: runners.map(({ rounds }) => rounds),
    status: runners.map(({ status }) => status),
    places: phase === 'over' ? placesOf(run) : null,
  }
}

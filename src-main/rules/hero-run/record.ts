import { z } from 'zod'
import { POWER_IDS, PRIZE_IDS, RELIC_IDS, TRAIT_IDS } from '#shared/hero-run/content'
import type { Effect } from '#shared/hero-run/effects'
import {
  DIE_COLOURS,
  GRADES,
  MOST_PLAYERS,
  MOST_ROUNDS,
  RULE_SETS,
  type RunEntry,
  type RunSetup,
} from '#shared/hero-run/types'
import { absentOr, lowerCase, wordFrom } from '../file-schema'
import { cellsIn } from './classic/draws'
import { byColour } from './colours'
import { faultInNumbers } from './effects/cards'
import { colour, dieColour, listOf, lowerCaseKeys, rectangle } from './fields'
import { faultInRank, ruleSetOf } from './rule-sets'
import { placesOf, toPlay, type Run } from './run'
import { phaseOf } from './state'

// Far beyond any real run, and small enough that no move is slow to check.
const MOST_DICE = 99
const MOST_HEALTH = 9999
const MOST_NUMBER = 999
const MOST_TRAITS = 4

const label = z.string().min(1).max(200)
const index = z.int().min(0)
const yes = z.literal(true)
const perColour = <Each extends z.ZodType>(each: Each) =>
  z.preprocess(lowerCaseKeys, z.object(byColour(() => each)))
const counts = perColour(index.max(MOST_DICE).default(0))

const amount = index.max(MOST_NUMBER)

const effect = <const Ids extends readonly [Effect['id'], ...Effect['id'][]]>(ids: Ids) =>
  z
    .object({ id: wordFrom(ids), numbers: listOf(amount.min(1), 10).default([]) })
    .transform((read) => read as Effect<Ids[number]>)
    .superRefine(({ id, numbers }, context) => {
      const fault = faultInNumbers({ id, numbers })
      if (fault) context.addIssue(fault)
    })

const hero = z
  .object({
    id: label,
    name: label,
    dice: counts,
    storage: counts,
    health: z.int().min(1).max(MOST_HEALTH),
    power: absentOr(effect(POWER_IDS)),
  })
  .refine(({ dice, storage }) => DIE_COLOURS.every((each) => dice[each] <= storage[each]), {
    error: 'A hero cannot roll more dice of a colour than its storage',
  })

export const runSetup: z.ZodType<RunSetup> = z
  .object({
    players: listOf(label, MOST_PLAYERS),
    heroes: listOf(hero, MOST_PLAYERS),
    roundCap: z.int().min(1).max(MOST_ROUNDS).optional(),
    rules: absentOr(wordFrom(RULE_SETS)),
    rank: absentOr(z.int()),
    terms: absentOr(z.object({ healing: amount.min(1), rest: amount, healthScore: amount })),
  })
  .refine(({ players }) => players.length > 0, { error: 'A run needs a player' })
  .refine(({ players, heroes }) => players.length === heroes.length, {
    error: 'A run has one hero for each player',
  })
  .superRefine((setup, context) => {
    const fault = faultInRank(setup) ?? ruleSetOf(setup).faultInSetup(setup)
    if (fault) context.addIssue(fault)
  })

const reward = z.preprocess(
  (value) => ({ ...Object(value), kind: lowerCase(Object(value).kind) }),
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('dice'), colours: z.tuple([colour, colour]) }),
    z.object({ kind: z.literal('space'), colour: dieColour }),
    z.object({ kind: z.literal('black') }),
    z.object({ kind: z.literal('health') }),
    z.object({ kind: z.literal('relic'), relic: effect(RELIC_IDS) }),
  ]),
)

const villain = z.object({
  id: label,
  name: label,
  leanings: listOf(colour, 4),
  traits: absentOr(listOf(effect(TRAIT_IDS), MOST_TRAITS)),
  grade: absentOr(wordFrom(GRADES)),
  prize: absentOr(wordFrom(PRIZE_IDS)),
})

const fork = z.object({ paths: listOf(villain, 10), boss: villain })
const picks = listOf(index, 10).default([])

const deal = z.object({
  villain,
  rectangles: listOf(rectangle, cellsIn(MOST_ROUNDS)),
  rolls: perColour(listOf(z.int(), MOST_DICE).default([])),
})

const choices = {
  place: index,
  bucket: z.tuple([index, index]),
  takeBack: index,
  power: z.object({ dice: picks, on: picks }),
  undo: yes,
  redo: yes,
  reset: yes,
  end: yes,
  reward: index,
  path: index,
  abandon: index,
}

/** One object with optional fields, because a union could not say which field is wrong. */
export const runEntry: z.ZodType<RunEntry> = z
  .object({
    ...choices,
    on: index,
    replace: index,
    joined: yes,
    offers: listOf(reward, 10),
    deal,
    fork,
  })
  .partial()
  .superRefine((entry, context) => {
    const made = Object.keys(entry).filter((key) => key in choices)
    if (made.length > 1) context.addIssue(`A move cannot be both "${made[0]}" and "${made[1]}"`)
    else if (made.length === 0 && !entry.deal && !entry.fork)
      context.addIssue('This is not a Hero Run move')
    else if ('place' in entry !== 'on' in entry) context.addIssue('"place" and "on" go together')
  })
  .transform((entry) => entry as RunEntry)

/** Where a run stands, as `replay` prints it. Lists go by seat. */
export function standing(run: Run) {
  const { seats, phase } = run
  return {
    phase: phaseOf(run),
    round: run.round,
    toPlay: toPlay(run),
    score: seats.map(({ score }) => score),
    health: seats.map(({ health }) => health),
    rounds: seats.map(({ rounds }) => rounds),
    status: seats.map(({ status }) => status),
    places: phase === 'over' ? placesOf(run) : null,
  }
}

import { z } from 'zod'
import {
  ENCOUNTER_IDS,
  FAMILY_IDS,
  POWER_IDS,
  PRIZE_IDS,
  RELIC_IDS,
  STOP_IDS,
  TRAIT_IDS,
} from '#shared/hero-run/content'
import type { Effect } from '#shared/hero-run/effects'
import {
  AMOUNT_TERMS,
  DIE_COLOURS,
  DIE_TERMS,
  EDITIONS,
  GRADES,
  MOST_PLAYERS,
  MOST_ROUNDS,
  RELIC_TERMS,
  RULE_SETS,
  type RunEntry,
  type RunSetup,
} from '#shared/hero-run/types'
import { absentOr, lowerCase, wordFrom } from '../file-schema'
import { cellsIn } from './classic/draws'
import { byColour } from './colours'
import { faultInEffects, faultInNumbers } from './effects/cards'
import { colour, dieColour, listOf, lowerCaseKeys, rectangle } from './fields'
import { faultInOptions, ruleSetOf } from './rule-sets'
import { placesOf, toPlay, type Run } from './run'
import { SIDES } from './scoring'
import { phaseOf } from './state'

// Far beyond any real run, and small enough that no move is slow to check.
const MOST_DICE = 99
const MOST_HEALTH = 9999
const MOST_NUMBER = 999
const MOST_TRAITS = 4
const MOST_SLOTS = 6

const label = z.string().min(1).max(200)
const index = z.int().min(0)
const yes = z.literal(true)
const perColour = <Each extends z.ZodType>(each: Each) =>
  z.preprocess(lowerCaseKeys, z.object(byColour(() => each)))
const counts = perColour(index.max(MOST_DICE).default(0))

const amount = index.max(MOST_NUMBER)

const effect = <const Ids extends readonly [Effect['id'], ...Effect['id'][]]>(ids: Ids) =>
  z
    .object({
      id: wordFrom(ids),
      numbers: listOf(amount.min(1), 10).default([]),
      upgraded: absentOr(z.boolean()),
    })
    .transform((read) => read as Effect<Ids[number]>)
    .superRefine((read, context) => {
      const fault = faultInNumbers(read)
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
    edition: absentOr(z.literal(EDITIONS)),
    rank: absentOr(z.int()),
    terms: absentOr(
      z.object({
        healing: amount.min(1),
        rest: amount,
        healthScore: amount,
        relicSlots: absentOr(z.int().min(1).max(MOST_SLOTS)),
        hardships: absentOr(listOf(effect(TRAIT_IDS), MOST_TRAITS)),
      }),
    ),
  })
  .refine(({ players }) => players.length > 0, { error: 'A run needs a player' })
  .refine(({ players, heroes }) => players.length === heroes.length, {
    error: 'A run has one hero for each player',
  })
  .superRefine((setup, context) => {
    const fault =
      faultInOptions(setup) ??
      ruleSetOf(setup).faultInSetup(setup) ??
      faultInEffects(ruleSetOf(setup).book, [
        ...setup.heroes.map(({ power }) => power),
        ...(setup.terms?.hardships ?? []),
      ])
    if (fault) context.addIssue(fault)
  })

const lowerCaseKind = (value: unknown) => ({
  ...Object(value),
  kind: lowerCase(Object(value).kind),
})

const reward = z.preprocess(
  lowerCaseKind,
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
  later: absentOr(effect(TRAIT_IDS)),
  grade: absentOr(wordFrom(GRADES)),
  prize: absentOr(wordFrom(PRIZE_IDS)),
  bounty: absentOr(amount),
})

const fork = z.object({ paths: listOf(villain, 10), boss: villain })
const picks = listOf(index, 10).default([])

const deal = z.object({
  villain,
  rectangles: listOf(rectangle, cellsIn(MOST_ROUNDS)),
  coming: absentOr(listOf(rectangle, cellsIn(MOST_ROUNDS))),
  rolls: perColour(listOf(z.int(), MOST_DICE).default([])),
})

const place = z.object({
  villain: absentOr(villain),
  stop: absentOr(wordFrom(STOP_IDS)),
  next: picks,
})

const map = z.object({
  families: listOf(wordFrom(FAMILY_IDS), FAMILY_IDS.length),
  steps: listOf(listOf(place, 10), 10),
  boss: villain,
})

const term = z.preprocess(
  lowerCaseKind,
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal(AMOUNT_TERMS), amount: amount.min(1) }),
    z.object({ kind: z.literal(DIE_TERMS), colour: dieColour }),
    z.object({ kind: z.literal(RELIC_TERMS), relic: effect(RELIC_IDS) }),
    z.object({ kind: z.literal('sharpen'), power: effect(POWER_IDS) }),
    z.object({ kind: z.literal('redraw') }),
  ]),
)
const terms = listOf(term, 10).default([])

const wager = z.object({
  colour: absentOr(dieColour),
  face: z.int().min(1).max(SIDES),
  need: amount.min(1),
  win: terms,
  lose: terms,
})

const stop = z.object({
  id: wordFrom([...PRIZE_IDS, 'forge', 'camp', 'pedlar', ...ENCOUNTER_IDS]),
  choices: listOf(
    z.object({ id: z.preprocess(lowerCase, label), terms, wager: absentOr(wager) }),
    10,
  ),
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
    map,
    stop,
    rolls: listOf(z.int(), MOST_DICE),
  })
  .partial()
  .superRefine((entry, context) => {
    const made = Object.keys(entry).filter((key) => key in choices)
    if (made.length > 1) context.addIssue(`A move cannot be both "${made[0]}" and "${made[1]}"`)
    else if (made.length === 0 && !entry.deal && !entry.fork && !entry.map)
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

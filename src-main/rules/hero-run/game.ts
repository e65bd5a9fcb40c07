import type { Draws, RunEntry, RunEvent } from '#shared/hero-run/types'
import { ok, type Result } from '#shared/result'
import { runEntry, runSetup, standing } from './record'
import { rotated } from '../seats'
import { coach } from './coach'
import { heroCalled, heroOf } from './heroes'
import { SIDES } from './scoring'
import { newSeed } from './seeds'
import { apply, opening, placesOf, replay, startRun, toPlay, type Run } from './run'
import { viewOf } from './view'
import type { Outcome } from '../outcome'
import type { Game, RulesOf } from '../game'

function summary({ runners, phase, round }: Run): string {
  const scores = runners.map(({ score }) => score)
  if (phase !== 'over') return `Round ${round}, ${scores.join('-')} points`
  if (runners.length > 1) return scores.toSorted((a, b) => b - a).join('-')
  const { score, rounds, status } = runners[0]!
  return `${score} in ${rounds} ${rounds === 1 ? 'round' : 'rounds'}${status === 'abandoned' ? ', abandoned' : ''}`
}

function outcome(run: Run, events: readonly RunEvent[], entries: readonly RunEntry[]): Outcome {
  const places = placesOf(run)
  // The log has every roll, where the events have only the dice that storage had room for.
  const rolls = entries.flatMap(({ deal }: Draws) =>
    deal ? [Object.values(deal.rolls).flat()] : [],
  )
  const dealtTo = events.flatMap((event) => (event.type === 'dealt' ? event.seat : []))
  return run.runners.map(({ status, score, rounds }, seat) => ({
    place: places[seat]!,
    gaveUp: status === 'abandoned',
    die: SIDES,
    rolls: rolls.filter((_, deal) => dealtTo[deal] === seat).flat(),
    run: { hero: run.setup.heroes[seat]!.id, score, rounds },
  }))
}

/** Heroes come back with today's numbers. */
function again(rules: RulesOf<'hero-run'>): Result<RulesOf<'hero-run'>> {
  const heroes = []
  for (const { id } of rotated(rules.heroes, 1)) {
    const hero = heroCalled(id)
    if (!hero.ok) return hero
    heroes.push(hero.value)
  }
  return ok({ ...rules, heroes })
}

export const heroRun: Game<'hero-run'> = {
  setup: runSetup,
  entry: runEntry,
  file: { version: () => 1, laterFields: { rules: 2, rank: 2 } },
  lesson: {
    setup: { heroes: [heroOf('bramble')], players: ['You'] },
    chance: { generator: null, seed: 'P7W2-WDW4' },
  },
  coach,
  mode: ({ players }) => (players.length > 1 ? 'race' : 'run'),
  canonical: (rules) => rules,
  again,
  takesRealDice: () => false,
  newChance: (fresh) => ({ generator: null, seed: newSeed(fresh) }),
  start: startRun,
  opening: (run, { seed }) => opening(run, seed!),
  play: (run, move, { seed }) => apply(run, move, seed!),
  replay,
  giveUp: (run, seat, { seed }) => apply(run, { abandon: seat }, seed!),
  endsOnGivingUp: false,
  toPlay,
  view: viewOf,
  summary,
  outcome,
  counts: (_, seats, winner) => ({
    score: [seats[winner]!.run!.score, seats[1 - winner]!.run!.score],
  }),
  standing,
}

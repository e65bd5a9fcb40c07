import type { Draws, RunEntry, RunEvent } from '#shared/hero-run/types'
import { runEntry, runSetup, standing } from './record'
import { apply, placesOf, replay, startRun, toPlay, type Run } from './run'
import { viewOf } from './view'
import type { Outcome } from '../outcome'
import type { Game } from '../game'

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
    rolls: rolls.filter((_, deal) => dealtTo[deal] === seat).flat(),
    run: { hero: run.setup.heroes[seat]!.id, score, rounds },
  }))
}

export const heroRun: Game<'hero-run'> = {
  setup: runSetup,
  entry: runEntry,
  mode: ({ players }) => (players.length > 1 ? 'race' : 'run'),
  start: startRun,
  replay,
  giveUp: (run, seat, seed) => apply(run, { abandon: seat }, seed),
  toPlay,
  view: viewOf,
  summary,
  outcome,
  standing,
}

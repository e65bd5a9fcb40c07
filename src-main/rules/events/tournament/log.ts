import type { TournamentEntry } from '#shared/events/tournament'
import type { Logged } from '#shared/events/types'
import { refuse, type Refusal } from '#shared/result'
import { marked } from '../voided'
import { advance, enter, type Draft } from './advance'
import { whyNot } from './apply'
import type { Tournament, TournamentSetup } from './tournament'

type Entry = TournamentEntry & { readonly voided?: boolean }
type Log = readonly Logged<TournamentEntry>[]

/** It never fails: entries that are voided, or that no longer fit the draw, are passed over. */
export function rebuild(setup: TournamentSetup, log: readonly Entry[]): Tournament {
  return replay(setup, log).state
}

/** The ids of the later results that would fall if this entry were voided, in the log's order. */
export function dependants(setup: TournamentSetup, log: Log, id: number): number[] {
  const after = standingResults(setup, marked(log, id, true))
  return [...standingResults(setup, log)].filter((other) => other !== id && !after.has(other))
}

/** A voided entry can come back if it still fits the draw and upsets nothing played since. */
export function whyNotRestore(setup: TournamentSetup, log: Log, id: number): Refusal | undefined {
  if (!log.some((entry) => entry.id === id && entry.voided)) {
    return refuse('not-found', 'The tournament has no such voided result')
  }
  const restored = replay(setup, marked(log, id, false)).standing
  const after = new Set(restored.map((entry) => entry.id))
  // A withdrawal with no match left to give away changes nothing, so it needs no place to fit.
  if (!after.has(id) && log.some((entry) => entry.id === id && entry.type === 'result')) {
    return refuse('cannot-restore', 'That result depends on an earlier one that has been voided')
  }
  if ([...standingResults(setup, log)].some((other) => !after.has(other))) {
    return refuse('cannot-restore', 'That result conflicts with one recorded since it was voided')
  }
  return undefined
}

function replay<E extends Entry>({ kind, entrants, draw }: TournamentSetup, log: readonly E[]) {
  const outcomes = draw.fixtures.map(() => null)
  const state: Draft = { kind, entrants, draw, outcomes, withdrawn: [] }
  const standing: E[] = []
  // A restored result waits for the one before it, which may have been entered again since.
  let waiting: E[] = []
  const take = (entry: E) => {
    if (whyNot(state, entry)) return false
    enter(state, entry)
    standing.push(entry)
    return true
  }
  advance(state)
  for (const entry of log) {
    if (entry.voided) continue
    if (take(entry)) waiting = waiting.filter((earlier) => !take(earlier))
    else if (entry.type === 'result') waiting.push(entry)
  }
  return { state, standing }
}

function standingResults(setup: TournamentSetup, log: Log): Set<number> {
  const results = replay(setup, log).standing.filter(({ type }) => type === 'result')
  return new Set(results.map(({ id }) => id))
}

import type { Draws, RunEntry, RunEvent, RunMove, RunSetup, Seat } from '#shared/hero-run/types'
import { ok, refuse, type Result } from '#shared/result'
import type { Step } from '../step'
import { faultInDeal, faultInOffers } from './checks'
import { drawDeal, drawOffers } from './draws'
import type { Run } from './state'
import { advance, deal, offer, type Progress } from './turns'

export { placesOf, type Run } from './state'
export type RunStep = Step<Run, RunEntry, RunEvent>

/** A run with nothing drawn: `opening`, or the first line of a log, deals round 1. */
export function startRun(setup: RunSetup): Run {
  const runners = setup.heroes.map(({ dice, storage, health }) => ({
    dice,
    storage,
    health,
    maxHealth: health,
    status: 'playing' as const,
    score: 0,
    rounds: 0,
    kept: [],
    chart: [{ round: 0, health, score: 0 }],
  }))
  return { setup, phase: 'to-deal', round: 1, seat: 0, lead: 0, runners, table: null, offers: [] }
}

/** Whose turn it is, or null when the run is over. */
export const toPlay = (run: Run): Seat | null => (run.phase === 'over' ? null : run.seat)

export function opening(run: Run, seed: string): RunStep {
  const entry = { deal: drawDeal(run, seed) }
  return { ...deal(run, entry.deal), entry }
}

export function apply(run: Run, move: RunMove, seed: string): Result<RunStep> {
  const played = advance(run, move)
  if (!played.ok) return played
  const { state } = played.value
  let draws: Draws = {}
  if (state.phase === 'to-deal') draws = { deal: drawDeal(state, seed) }
  if (state.phase === 'to-offer') draws = { offers: drawOffers(state, seed) }
  return ok({ ...drawn(played.value, draws), entry: { ...move, ...draws } })
}

/** Plays a line of a log, which brings its own draws. */
export function replay(run: Run, entry: RunEntry): Result<RunStep> {
  const move = moveOf(entry)
  const played = move ? advance(run, move) : dealAlone(run)
  if (!played.ok) return played
  const fault = faultInDraws(played.value.state, entry)
  return fault ? refuse('illegal-move', fault) : ok({ ...drawn(played.value, entry), entry })
}

/** The choice in a line of a log, without its draws. The first line has none. */
export function moveOf(entry: RunEntry): RunMove | null {
  const { deal: _deal, offers: _offers, ...move }: Draws = entry
  return Object.keys(move).length > 0 ? (move as RunMove) : null
}

function dealAlone(run: Run): Result<Progress> {
  if (run.phase === 'over') return refuse('game-over', 'The run is already over')
  if (run.table) return refuse('illegal-move', `Round ${run.round} has already been dealt`)
  return ok({ state: run, events: [] })
}

function faultInDraws(run: Run, { deal, offers }: Draws): string | undefined {
  if (deal && run.phase !== 'to-deal') return 'No round is dealt after this move'
  if (offers && run.phase !== 'to-offer') return 'No rewards are offered after this move'
  if (run.phase === 'to-deal') {
    return deal ? faultInDeal(run, deal) : `The deal for round ${run.round} is missing`
  }
  if (run.phase === 'to-offer') {
    return offers ? faultInOffers(run, offers) : `The offers for round ${run.round} are missing`
  }
  return undefined
}

function drawn(played: Progress, draws: Draws): Progress {
  const next = draws.deal
    ? deal(played.state, draws.deal)
    : draws.offers && offer(played.state, draws.offers)
  return next ? { state: next.state, events: [...played.events, ...next.events] } : played
}

import type {
  Draws,
  LoggedMove,
  RunEntry,
  RunCue,
  RunMove,
  RunSetup,
  Seat,
} from '#shared/hero-run/types'
import { ok, refuse, type Result } from '#shared/result'
import type { Step } from '../step'
import { advance, notPlacing } from './advance'
import { DRAW_FIELDS, faultInDraws } from './checks'
import { drawAwaited, drawsDue } from './draws'
import { begin, following } from './pass-turn'
import { ruleSetOf } from './rule-sets'
import type { Advanced, Run, SeatState } from './state'
import { spellOut } from './turn'

export { placesOf, type Run } from './state'
export type RunStep = Step<Run, RunEntry, RunCue>

/** A run with nothing drawn: `opening`, or the first line of a log, begins round 1. */
export function startRun(setup: RunSetup): Run {
  const rules = ruleSetOf(setup)
  const seats = setup.heroes.map(({ dice, storage, health, power }): SeatState => ({
    dice,
    storage,
    health,
    maxHealth: health,
    healing: (setup.terms ?? rules.tuning()).healing,
    relics: [],
    relicSlots: setup.terms?.relicSlots ?? rules.relicSlots,
    power,
    status: 'playing',
    score: 0,
    bonus: 0,
    rounds: 0,
    kept: [],
    chart: [{ round: 0, health, score: 0 }],
    met: [],
    route: {},
    redrewIn: null,
  }))
  return begin({
    setup,
    rules,
    phase: 'to-deal',
    round: 1,
    seat: 0,
    lead: 0,
    seats,
    turn: null,
    attacks: [],
    forks: {},
    maps: [],
    coming: undefined,
    chosen: null,
    offers: [],
    visit: null,
  }).state
}

/** Whose turn it is, or null when the run is over. */
export const toPlay = (run: Run): Seat | null => (run.phase === 'over' ? null : run.seat)

export function opening(run: Run, seed: string): RunStep {
  const entry = drawsDue(run, seed)
  return { ...drawn({ state: run, cues: [] }, entry), entry }
}

export function apply(run: Run, move: RunMove, seed: string): Result<RunStep> {
  const lines = linesFor(run, move)
  if (!lines.ok) return lines
  let played: Advanced = { state: run, cues: [] }
  for (const line of lines.value) {
    const next = advance(played.state, line)
    if (!next.ok) return next
    // Undoing several lines is one thing to the player.
    const before = 'undo' in line || 'redo' in line ? [] : played.cues
    played = { state: next.value.state, cues: [...before, ...next.value.cues] }
  }
  const draws = drawsDue(played.state, seed)
  const step = { ...drawn(played, draws), entry: { ...lines.value.at(-1), ...draws } }
  return ok(lines.value.length > 1 ? { ...step, earlier: lines.value.slice(0, -1) } : step)
}

/** Plays a line of a log, which brings its own draws. */
export function replay(run: Run, entry: RunEntry): Result<RunStep> {
  const move = moveOf(entry)
  const played = move ? advance(run, move) : drawAlone(run)
  if (!played.ok) return played
  const fault = faultInDraws(played.value.state, entry)
  return fault ? refuse('illegal-move', fault) : ok({ ...drawn(played.value, entry), entry })
}

/** The choice in a line of a log, without its draws. The first line has none. */
export function moveOf(entry: RunEntry): LoggedMove | null {
  const move = { ...entry }
  for (const field of DRAW_FIELDS) if (field in move) delete move[field]
  return Object.keys(move).length > 0 ? (move as LoggedMove) : null
}

function linesFor(run: Run, move: RunMove): Result<readonly LoggedMove[]> {
  if (run.phase === 'placing') return spellOut(run.turn!, move)
  return 'fill' in move || 'shift' in move ? notPlacing(run) : ok([move])
}

function drawAlone(run: Run): Result<Advanced> {
  if (run.phase === 'over') return notPlacing(run)
  if (run.phase.startsWith('to-')) return ok({ state: run, cues: [] })
  return refuse('illegal-move', `Round ${run.round} has already been dealt`)
}

function drawn(played: Advanced, draws: Draws): Advanced {
  const awaited = drawAwaited(played.state)
  if (!awaited) return played
  return following(played.cues, awaited.apply(played.state, draws[awaited.field]!))
}

import type { Deal, Reward, RunEvent, RunMove, Seat } from '#shared/hero-run/types'
import { ok, refuse, type Result } from '#shared/result'
import { gather, layOut, resultsOf } from './board'
import { offerOf, withReward } from './rewards'
import { totalOf } from './scoring'
import { placesOf, type Run, type Runner } from './state'
import { moveOnTable } from './table'

export interface Progress {
  readonly state: Run
  readonly events: readonly RunEvent[]
}

/** Plays a move as far as the next draw, so that live play and replay share every rule. */
export function advance(run: Run, move: RunMove): Result<Progress> {
  if (run.phase === 'over') return refuse('game-over', 'The run is already over')
  if (!run.table) return refuse('illegal-move', 'The first round has not been dealt')
  if ('abandon' in move) return abandon(run, move.abandon)
  if ('reward' in move) return takeReward(run, move.reward)
  if (run.phase !== 'placing') return refuse('round-over', 'The round is over, and a reward is due')
  if ('end' in move) return ok(endRound(run))
  const moved = moveOnTable(run.table, move)
  if (!moved.ok) return moved
  return ok({ state: { ...run, table: moved.value.table }, events: [moved.value.event] })
}

export function deal(run: Run, { villain, rectangles, rolls }: Deal): Progress {
  const { seat, round } = run
  const { kept, storage } = run.runners[seat]!
  const { dice, dropped } = gather(kept, rolls, storage)
  const board = layOut(dice, rectangles)
  const table = { round, villain, rectangles, dropped, dealt: board, board, undo: null, redo: null }
  return {
    state: { ...run, phase: 'placing', table },
    events: [{ type: 'dealt', seat, round, villain, rectangles, dice: board.tray, dropped }],
  }
}

export function offer(run: Run, offers: readonly Reward[]): Progress {
  const views = offers.map((reward) => offerOf(run.runners[run.seat]!, reward))
  return {
    state: { ...run, phase: 'reward', offers },
    events: [{ type: 'offered', seat: run.seat, offers: views }],
  }
}

function endRound(run: Run): Progress {
  const { seat, round } = run
  const { board, rectangles: attacks } = run.table!
  const before = run.runners[seat]!
  const rectangles = resultsOf(board, attacks)
  const { score, damage } = totalOf(rectangles)
  const health = Math.max(0, before.health - damage)
  const total = before.score + score
  const kept = board.tray
  const status = health === 0 ? 'dead' : round === run.setup.roundCap ? 'finished' : 'playing'
  const chart = [...before.chart, { round, health, score: total }]
  const next = seated(run, seat, {
    ...before,
    status,
    health,
    score: total,
    rounds: round,
    kept,
    chart,
  })

  const events: RunEvent[] = [
    { type: 'round-ended', seat, round, rectangles, kept, score, damage, health, total },
  ]
  if (status === 'playing') return { state: { ...next, phase: 'to-offer' }, events }
  return passTurn(next, [...events, { type: status === 'dead' ? 'died' : 'finished', seat }])
}

function takeReward(run: Run, choice: number): Result<Progress> {
  if (run.phase !== 'reward') {
    return refuse('not-on-offer', 'No reward is on offer until the round has ended')
  }
  const reward = run.offers[choice]
  if (!reward) return refuse('not-on-offer', 'That reward is not on offer')
  const { seat } = run
  const runner = run.runners[seat]!
  const next = seated(run, seat, withReward(runner, reward))
  return ok(passTurn(next, [{ type: 'rewarded', seat, offer: offerOf(runner, reward) }]))
}

function abandon(run: Run, seat: Seat): Result<Progress> {
  const runner = run.runners[seat]
  if (!runner) return refuse('illegal-move', `There is no seat ${seat} to give up`)
  if (runner.status !== 'playing') {
    return refuse('game-over', `The run is already over for ${run.setup.players[seat]}`)
  }
  const state = seated(run, seat, { ...runner, status: 'abandoned' })
  const events: RunEvent[] = [{ type: 'abandoned', seat }]
  return ok(seat === run.seat ? passTurn(state, events) : { state, events })
}

function passTurn(run: Run, events: readonly RunEvent[]): Progress {
  const { runners, lead, round } = run
  // The lead comes last, so it passes to the next seat that is still playing.
  const playing = runners
    .map((_, step) => (lead + 1 + step) % runners.length)
    .filter((seat) => runners[seat]!.status === 'playing')
  const next = { ...run, phase: 'to-deal', offers: [] } as const

  const waiting = playing.find((seat) => runners[seat]!.rounds < round)
  if (waiting !== undefined) return { state: { ...next, seat: waiting }, events }
  const [seat] = playing
  if (seat !== undefined) return { state: { ...next, round: round + 1, seat, lead: seat }, events }
  return {
    state: { ...next, phase: 'over' },
    events: [...events, { type: 'over', places: placesOf(run) }],
  }
}

const seated = (run: Run, seat: Seat, runner: Runner): Run => ({
  ...run,
  runners: run.runners.with(seat, runner),
})

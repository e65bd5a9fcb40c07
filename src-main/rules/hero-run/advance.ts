import type { LoggedMove, RunCue, Seat } from '#shared/hero-run/types'
import { ok, refuse, type Result } from '#shared/result'
import { endRound } from './end-round'
import { passTurn } from './pass-turn'
import { seated, type Advanced, type Run } from './state'
import { moveInTurn } from './turn'

/** Plays a move as far as the next draw, so that live play and replay share every rule. */
export function advance(run: Run, move: LoggedMove): Result<Advanced> {
  if (run.phase === 'over') return refuse('game-over', 'The run is already over')
  if (run.phase.startsWith('to-'))
    return refuse('illegal-move', 'The first round has not been dealt')
  if ('abandon' in move) return abandon(run, move.abandon)
  if ('reward' in move) return takeReward(run, move.reward, move.replace)
  if ('path' in move) return takePath(run, move.path)
  if (run.phase !== 'placing') return notPlacing(run)
  if ('end' in move) return ok(endRound(run))
  const moved = moveInTurn(run.turn!, move)
  if (!moved.ok) return moved
  return ok({ state: { ...run, turn: moved.value.turn }, cues: [moved.value.cue] })
}

export function notPlacing({ phase }: Run) {
  if (phase === 'over') return refuse('game-over', 'The run is already over')
  return phase === 'fork'
    ? refuse('illegal-move', 'A path must be chosen first')
    : refuse('round-over', 'The round is over, and a reward is due')
}

function takePath(run: Run, choice: number): Result<Advanced> {
  if (run.phase !== 'fork') return refuse('not-on-offer', 'There is no fork in the road here')
  return run.rules.road!.takePath(run, choice)
}

function takeReward(run: Run, choice: number, replace?: number): Result<Advanced> {
  if (run.phase !== 'reward') {
    return refuse('not-on-offer', 'No reward is on offer until the round has ended')
  }
  return run.rules.takeReward(run, choice, replace)
}

function abandon(run: Run, seat: Seat): Result<Advanced> {
  const own = run.seats[seat]
  if (!own) return refuse('illegal-move', `There is no seat ${seat} to give up`)
  if (own.status !== 'playing') {
    return refuse('game-over', `The run is already over for ${run.setup.players[seat]}`)
  }
  const state = seated(run, seat, { ...own, status: 'abandoned' })
  const cues: RunCue[] = [{ type: 'abandoned', seat }]
  return ok(seat === run.seat ? passTurn(state, cues) : { state, cues })
}

import type { RoundResult, RunCue, SeatStatus } from '#shared/hero-run/types'
import { endingOf } from './board'
import { following, passTurn } from './pass-turn'
import { roundsLeft, seatToMove, seated, type Advanced, type Run } from './state'
import { rulesOf } from './turn'

function statusAfter(run: Run, health: number): SeatStatus {
  if (health === 0) return 'dead'
  if (run.round === run.rules.road?.rounds) return 'won'
  return roundsLeft(run) === 0 ? 'finished' : 'playing'
}

/** How the hero would come out of a round with this result. */
export function aftermathOf(run: Run, { damage, heal }: RoundResult) {
  const health = Math.max(0, seatToMove(run).health - damage) + heal
  const status = statusAfter(run, health)
  const tuning = run.setup.terms ?? run.rules.tuning()
  return { health, status, tuning, bonus: status === 'won' ? health * tuning.healthScore : 0 }
}

export function endRound(run: Run): Advanced {
  const { seat, round, rules } = run
  const turn = run.turn!
  const before = seatToMove(run)
  const { result, rectangles, relics } = endingOf(rulesOf(turn), turn.board)
  const { health, status, tuning, bonus } = aftermathOf(run, result)
  const total = before.score + result.score
  const rests = status === 'playing' && rules.road?.endsAct(round)
  const rest = rests ? Math.min(tuning.rest, before.maxHealth - health) : 0
  const next = seated(run, seat, {
    ...before,
    status,
    health: health + rest,
    score: total + bonus,
    bonus,
    rounds: round,
    kept: result.kept,
    relics,
    chart: [...before.chart, { round, health, score: total + bonus }],
    met: [...before.met, { round, villain: turn.villain, score: result.score }],
  })

  const cues: RunCue[] = [
    { type: 'round-ended', seat, round, rectangles, ...result, health, total },
  ]
  if (rest > 0) cues.push({ type: 'rested', seat, heal: rest })
  if (status === 'playing') return following(cues, rules.afterRound(next))
  if (status === 'won') cues.push({ type: 'won', seat, bonus })
  else cues.push({ type: status === 'dead' ? 'died' : 'finished', seat })
  return passTurn(next, cues)
}

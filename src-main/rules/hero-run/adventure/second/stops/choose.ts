import type { RunCue } from '#shared/hero-run/types'
import { ok, refuse, type Result } from '#shared/result'
import { passTurn } from '../../../pass-turn'
import { faultInReplacing } from '../../../rewards'
import {
  roundsLeft,
  seatToMove,
  seated,
  type Advanced,
  type Run,
  type SeatState,
} from '../../../state'
import { actOf } from '../acts'
import { STOPS } from './entries'
import { withTerms } from './terms'
import { choiceView, choicesOpen } from './view'

/** A new relic, which is last in the pack, takes the place of the one that is given up. */
export const replacing = (own: SeatState, replace?: number): SeatState =>
  replace === undefined
    ? own
    : { ...own, relics: own.relics.with(replace, own.relics.at(-1)!).slice(0, -1) }

export function choose(run: Run, reward: number, replace?: number): Result<Advanced> {
  const at = choicesOpen(run)[reward]
  if (at === undefined) return refuse('not-on-offer', 'That choice is not on offer')
  const { seat, round } = run
  const visit = run.visit!
  const { id, terms, wager } = visit.choices[at]!
  const choice = choiceView(run, at)
  const fault = faultInReplacing(seatToMove(run), choice.replaces, replace)
  if (fault) return refuse('illegal-move', fault)

  const own = replacing(withTerms(seatToMove(run), terms), replace)
  const cues: RunCue[] = [{ type: 'chose', seat, choice }]
  const staying = (changes: Partial<Run>, now = own) =>
    ok({ state: { ...seated(run, seat, now), ...changes }, cues })
  if (id === 'redraw') return staying({ phase: 'to-stop' }, { ...own, redrewIn: actOf(round) })
  if (wager) return staying({ phase: 'to-roll', visit: { ...visit, staked: wager } })
  if (STOPS[visit.id].stays && !choice.minor)
    return staying({ visit: { ...visit, taken: [...visit.taken, at] } })
  // A fight has ended its round already. A stop ends its own as the hero leaves.
  if (own.rounds === round) return ok(passTurn(seated(run, seat, own), cues))

  const status = roundsLeft(run) === 0 ? 'finished' : 'playing'
  const chart = [...own.chart, { round, health: own.health, score: own.score }]
  if (status === 'finished') cues.push({ type: 'finished', seat })
  return ok(passTurn(seated(run, seat, { ...own, status, rounds: round, chart }), cues))
}

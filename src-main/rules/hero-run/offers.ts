import type { Reward } from '#shared/hero-run/types'
import { ok, refuse, type Result } from '#shared/result'
import { faultInEffects } from './effects/cards'
import { passTurn } from './pass-turn'
import { OFFERS, faultInReplacing, isUseful, nameOf, offerOf, withReward } from './rewards'
import type { DrawOver } from './rule-set'
import { seatToMove, seated, type Advanced, type Run } from './state'

/** The part of a rule set in which every round ends with one of three rewards. */
export function offering(draw: (run: Run, seed: string) => Reward[]) {
  const offers: DrawOver<Run, 'offers'> = {
    field: 'offers',
    phase: 'to-offer',
    draw,
    faultIn,
    apply,
  }
  const afterRound = (run: Run): Advanced => ({ state: { ...run, phase: 'to-offer' }, cues: [] })
  return { offers, afterRound, takeReward }
}

function faultIn(run: Run, offers: readonly Reward[]): string | undefined {
  if (offers.length !== OFFERS) return `A round has ${OFFERS} offers, not ${offers.length}`
  if (new Set(offers.map(nameOf)).size < OFFERS) return 'The offers must differ from each other'
  const useless = offers.find((reward) => !isUseful(seatToMove(run), reward))
  if (useless)
    return `An offer of ${nameOf(useless)} is of no use to ${run.setup.players[run.seat]}`
  return faultInEffects(
    run.rules.book,
    offers.flatMap((reward) => (reward.kind === 'relic' ? reward.relic : [])),
  )
}

function apply(run: Run, offers: readonly Reward[]): Advanced {
  const views = offers.map((reward) => offerOf(seatToMove(run), reward))
  return {
    state: { ...run, phase: 'reward', offers },
    cues: [{ type: 'offered', seat: run.seat, offers: views }],
  }
}

function takeReward(run: Run, choice: number, replace?: number): Result<Advanced> {
  const reward = run.offers[choice]
  if (!reward) return refuse('not-on-offer', 'That reward is not on offer')
  const { seat } = run
  const own = seatToMove(run)
  const offer = offerOf(own, reward)
  const fault = faultInReplacing(own, offer.replaces, replace)
  if (fault) return refuse('illegal-move', fault)
  const next = seated(run, seat, withReward(own, reward, replace))
  return ok(passTurn(next, [{ type: 'rewarded', seat, offer }]))
}

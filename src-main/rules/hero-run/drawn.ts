import type { Contribution } from '#shared/hero-run/effects'
import { DIE_COLOURS, type Deal, type Fork, type Reward } from '#shared/hero-run/types'
import { gather, layOut } from './board'
import { RoundRules } from './effects/round-rules'
import { offerOf } from './rewards'
import { seatToMove, type Advanced, type Run } from './state'

// What each draw does to a run, whether it comes from the seed or from a log.

export function fork(run: Run, drawn: Fork): Advanced {
  const { seat, round } = run
  return {
    state: { ...run, phase: 'fork', turn: null, forks: { ...run.forks, [round]: drawn } },
    cues: [{ type: 'forked', seat, round, newAct: !run.forks[round - 1] }],
  }
}

export function deal(run: Run, { villain, rectangles, rolls }: Deal): Advanced {
  const { seat, round, rules } = run
  const { kept, storage, relics, health, maxHealth } = seatToMove(run)
  const traits = villain.traits ?? []
  const conditions = { scoring: rules.scoring, traits, relics, rectangles, health, maxHealth }
  const effects: Contribution[] = []
  const faces = DIE_COLOURS.flatMap((colour) => rolls[colour].map((value) => ({ colour, value })))
  const { dice, dropped } = gather(kept, new RoundRules(conditions).rolled(faces, effects), storage)
  const board = layOut(dice, rectangles)
  const { power } = run.setup.heroes[seat]!
  const turn = {
    round,
    villain,
    conditions,
    power,
    dropped,
    dealt: board,
    board,
    undo: null,
    redo: null,
  }
  const card = rules.villainCard(villain)
  return {
    state: { ...run, phase: 'placing', turn, attacks: [...run.attacks, { villain, rectangles }] },
    cues: [
      { type: 'dealt', seat, round, villain: card, rectangles, dice: board.tray, dropped, effects },
    ],
  }
}

export function offer(run: Run, offers: readonly Reward[]): Advanced {
  const views = offers.map((reward) => offerOf(seatToMove(run), reward))
  return {
    state: { ...run, phase: 'reward', offers },
    cues: [{ type: 'offered', seat: run.seat, offers: views }],
  }
}

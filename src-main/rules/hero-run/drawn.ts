import type { Contribution } from '#shared/hero-run/effects'
import { DIE_COLOURS, type Deal, type Rectangle } from '#shared/hero-run/types'
import { gather, layOut } from './board'
import { faultInDeal } from './checks'
import { drawDeal } from './draws'
import { RoundRules } from './effects/round-rules'
import type { Conditions } from './effects/sources'
import type { DrawOver } from './rule-set'
import { seatToMove, type Advanced, type Run } from './state'
import type { Turn } from './turn'

export const DEAL: DrawOver<Run, 'deal'> = {
  field: 'deal',
  phase: 'to-deal',
  draw: drawDeal,
  faultIn: faultInDeal,
  apply: deal,
}

export function deal(run: Run, { rolls, ...attack }: Deal): Advanced {
  const { seat, round, rules } = run
  const { villain, coming } = attack
  const { kept, dice: hand, storage, power, met } = seatToMove(run)
  const traits = villain.traits ?? []
  const conditions = conditionsOf(run, traits, attack.rectangles)
  const { rectangles } = conditions
  const roundRules = new RoundRules(conditions)
  const effects: Contribution[] = []
  const faces = DIE_COLOURS.flatMap((colour) => rolls[colour].map((value) => ({ colour, value })))
  const { dice, dropped } = gather(kept, roundRules.rolled(faces, effects), storage, (die) =>
    rules.book.stores === 'pips' ? roundRules.pips(die) : die.value,
  )
  const board = layOut(dice, rectangles)
  const turn: Turn = {
    round,
    villain,
    conditions,
    power,
    coming: coming
      ? { conditions: conditionsOf(run, [...traits, villain.later!], coming), dice: hand, storage }
      : null,
    dropped,
    dealt: board,
    board,
    undo: null,
    redo: null,
  }
  const again = villain.grade === 'boss' && met.at(-1)?.villain.id === villain.id
  const dealt = { villain: rules.villainCard(villain), rectangles, dice: board.tray, dropped }
  return {
    state: {
      ...run,
      phase: 'placing',
      turn,
      attacks: [...run.attacks, attack],
      coming: coming ?? run.coming,
    },
    cues: [{ type: 'dealt', seat, round, ...dealt, again, effects }],
  }
}

function conditionsOf(
  run: Run,
  traits: Conditions['traits'],
  rectangles: readonly Rectangle[],
): Conditions {
  const { scoring, book } = run.rules
  const { relics, health, maxHealth, score } = seatToMove(run)
  const all = [...traits, ...(run.setup.terms?.hardships ?? [])]
  const drawn = { scoring, book, traits: all, relics, rectangles, health, maxHealth, score }
  return { ...drawn, rectangles: new RoundRules(drawn).shaped() }
}

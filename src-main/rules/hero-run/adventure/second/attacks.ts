import type { Deal, Villain } from '#shared/hero-run/types'
import { seededDice } from '../../../dice'
import { sameRectangles } from '../../checks'
import type { Run } from '../../state'
import { drawRectangles, faultAgainst } from '../attacks'
import { ACTS, BOSSES, STEPS, actOf, stepOf } from './acts'
import { mapOf } from './routes'
import { MAKES_UP, roused } from './villains'

type Attack = Omit<Deal, 'rolls'>

export function sizeOfAttack(round: number, { id, grade, traits = [] }: Villain) {
  const [act, step] = [ACTS[actOf(round)]!, stepOf(round)]
  const fierce = grade === 'fierce'
  const boss = BOSSES.find((boss) => boss.id === id)
  const pips = act.pips[step]! + (fierce ? act.fierce : (boss?.pips[step - STEPS] ?? 0))
  return {
    cells: act.cells[step]! + Number(fierce),
    pips: pips + Math.round((pips * (MAKES_UP[traits[0]!.id] ?? 0)) / 100),
  }
}

const isSecond = ({ round }: Run) => stepOf(round) > STEPS

const villainDue = (run: Run): Villain =>
  run.chosen ?? (isSecond(run) ? roused(mapOf(run).boss) : mapOf(run).boss)

export function drawAttack(run: Run, seed: string): Attack {
  const villain = villainDue(run)
  if (isSecond(run)) return { villain, rectangles: run.coming! }
  const attackIn = (round: number) =>
    drawRectangles(
      seededDice(seed, 'attacks', round, villain.id),
      villain,
      sizeOfAttack(round, villain),
    )
  const attack = { villain, rectangles: attackIn(run.round) }
  return villain.later ? { ...attack, coming: attackIn(run.round + 1) } : attack
}

export function faultInAttack(run: Run, attack: Attack): string | undefined {
  const due = villainDue(run)
  if (isSecond(run) && !sameRectangles(attack.rectangles, run.coming!))
    return `The second attack of ${due.name} is not the one that was on show`
  return faultAgainst(due, `Round ${run.round} is against ${due.name}, as the map showed`, attack)
}

import type { Deal, Villain } from '#shared/hero-run/types'
import { seededDice } from '../../../dice'
import type { Run } from '../../state'
import { drawRectangles, faultAgainst } from '../attacks'
import { ACTS, BOSSES, actOf, stopOf } from './acts'
import { hardshipsAt } from './ranks'

function sizeOfAttack(round: number, villain: Villain, rank?: number) {
  const act = ACTS[actOf(round)]!
  const hardships = hardshipsAt(rank)
  const usual = { cells: act.cells[stopOf(round)]!, pips: act.pips[stopOf(round)]! }
  const fierce = villain.grade === 'fierce'
  const boss = BOSSES.find(({ id }) => id === villain.id)
  const cells = usual.cells + hardships.cells
  return {
    cells: cells + Number(fierce),
    pips:
      Math.round((usual.pips * cells) / usual.cells) + (fierce ? act.fierce : (boss?.pips ?? 0)),
    raised: hardships.targets[actOf(round)]! + (boss ? hardships.bossTarget : 0),
  }
}

const villainDue = ({ chosen, forks, round }: Run) => chosen ?? forks[round - 1]!.boss

export function drawAttack(run: Run, seed: string): Omit<Deal, 'rolls'> {
  const villain = villainDue(run)
  const dice = seededDice(seed, 'attacks', run.round, villain.id)
  const size = sizeOfAttack(run.round, villain, run.setup.rank)
  return { villain, rectangles: drawRectangles(dice, villain, size) }
}

export function faultInAttack(run: Run, attack: Omit<Deal, 'rolls'>) {
  const due = villainDue(run)
  return faultAgainst(due, `Round ${run.round} is against ${due.name}, as the fork showed`, attack)
}

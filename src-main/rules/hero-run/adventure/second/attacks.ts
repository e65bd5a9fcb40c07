import { COLOURS, type Deal, type Rectangle, type Villain } from '#shared/hero-run/types'
import { seededDice, type Dice } from '../../../dice'
import { sameRectangles } from '../../checks'
import { LARGEST_RECTANGLE, SIDES, sumOf } from '../../scoring'
import type { Run } from '../../state'
import { drawRectangles, faultAgainst } from '../attacks'
import { ACTS, BOSSES, STEPS, actOf, stepOf } from './acts'
import { RANKS } from './ranks'
import { mapOf } from './routes'
import { MAKES_UP, roused } from './villains'

type Attack = Omit<Deal, 'rolls'>

export function sizeOfAttack(round: number, rank: number, { id, grade, traits = [] }: Villain) {
  const [act, step] = [ACTS[actOf(round)]!, stepOf(round)]
  const fierce = grade === 'fierce'
  const boss = BOSSES.find((boss) => boss.id === id)
  const pips = act.pips[step]! + (fierce ? act.fierce : (boss?.pips[step - STEPS] ?? 0))
  const harder = RANKS[rank - 1]!.harder + (MAKES_UP[traits[0]!.id] ?? 0)
  // A target that only sixes can meet leaves nothing to decide, and under Melt none can.
  const spare = Number(traits.every((trait) => trait.id !== 'melt'))
  return {
    most: (cells: number) => (SIDES - 1) * cells + spare,
    cells: act.cells[step]! + Number(fierce),
    pips: pips + Math.round((pips * harder) / 100),
  }
}

const isSecond = ({ round }: Run) => stepOf(round) > STEPS

const villainDue = (run: Run): Villain =>
  run.chosen ?? (isSecond(run) ? roused(mapOf(run).boss) : mapOf(run).boss)

/** An attack that is mostly of one colour is no puzzle, and ends a run by luck, so it is drawn again. */
function drawMixed(
  dice: Dice,
  villain: Villain,
  size: ReturnType<typeof sizeOfAttack>,
): Rectangle[] {
  const most = Math.max(LARGEST_RECTANGLE, Math.ceil(size.cells / 2))
  for (;;) {
    const rectangles = drawRectangles(dice, villain, size)
    const colours = COLOURS.map((each) => rectangles.filter(({ colour }) => colour === each))
    if (colours.every((same) => sumOf(same, (each) => each.size) <= most)) return rectangles
  }
}

export function drawAttack(run: Run, seed: string): Attack {
  const villain = villainDue(run)
  if (isSecond(run)) return { villain, rectangles: run.coming! }
  const attackIn = (round: number) =>
    drawMixed(
      seededDice(seed, 'attacks', round, villain.id),
      villain,
      sizeOfAttack(round, run.setup.rank!, villain),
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

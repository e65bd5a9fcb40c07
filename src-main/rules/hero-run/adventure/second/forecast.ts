import type { PrizeId, StopId } from '#shared/hero-run/content'
import { COLOURS, type Place, type Villain } from '#shared/hero-run/types'
import { TRAITS } from '../../effects/traits'
import { sumOf } from '../../scoring'
import { seatToMove, type Run } from '../../state'
import { ACTS, STEPS, actOf, roundAt, stepOf } from './acts'
import { sizeOfAttack } from './attacks'
import { DIE, SHARPENED, SPACES, UPGRADE, type Build } from './build'
import { mapOf } from './routes'
import { CAMP_HEALING } from './stops/wayside'
import { roused } from './villains'

// The weights are estimates, chosen on seeds other than those of the balance table.
/** A fight costs about `pips` of its targets less `strength` of the hero's, and never less than nothing. */
const FIGHT = { pips: 0.5, strength: 0.75, base: 10, softness: 7 }
/** For each die more than usual in the colours that a villain leans to. */
const SUITED = 1.2
/** What dying costs, in points of health, and how far from a forecast a fight may fall. */
const DEATH = 200
const LUCK = 6.5
/** The fights of a later act, and how much of a point of strength each turns into health. */
const LATER_FIGHTS = 4.5 * 0.7
/** A point of score, while a later pedlar could take it, and otherwise. */
const POINT = { spent: 0.045, kept: 0.002 }
/** The best relic that is likely among one, two or three. */
const BEST_OF = [0, 2.9, 3.4, 3.7]

/**
 * How well a hero is likely to do from a round on, in points of health: along the best route
 * through `lanes` of that round's step, past the boss, and roughly through the later acts.
 */
export function forecaster(run: Run) {
  const act = actOf(run.round)
  const { steps, boss } = mapOf(run)
  const { dice } = seatToMove(run)
  const { price } = ACTS[act]!
  const { rest, healing, hardships = [] } = run.setup.terms!
  const later = ACTS.length - 1 - act
  const mean = (colours: Villain['leanings']) =>
    sumOf(colours, (each) => dice[each]) / colours.length

  function threatOf(villain: Villain, step: number) {
    const { pips } = sizeOfAttack(roundAt(act, step), run.setup.rank!, villain)
    const rules = sumOf([...villain.traits!, ...hardships], ({ id }) => TRAITS[id].worth)
    const suited = villain.leanings.length > 0 ? mean(villain.leanings) - mean(COLOURS) : 0
    return {
      score: pips + (villain.bounty ?? 0),
      threat: FIGHT.base + FIGHT.pips * pips - rules - SUITED * suited,
    }
  }
  const threats = [
    ...steps.map((places) => places.map(({ villain }) => villain)),
    [boss],
    [roused(boss)],
  ].map((villains, step) => villains.map((villain) => villain && threatOf(villain, step)))

  function fight(build: Build, step: number, lane: number, onward: (after: Build) => number) {
    const { score, threat } = threats[step]![lane]!
    const short = (threat - FIGHT.strength * build.strength) / FIGHT.softness
    const health = build.health - FIGHT.softness * Math.log1p(Math.exp(short))
    const risk = 1 / (1 + Math.exp(health / LUCK))
    return onward({ ...build, health, score: build.score + score + build.income }) - DEATH * risk
  }

  function beyond({ health, maxHealth, score, strength, income }: Build): number {
    if (later === 0) return 0.5 * health + POINT.kept * score
    const purse = score + 2 * income
    const spent = Math.min(purse, 2 * ACTS[act + 1]!.price)
    return (
      Math.min(maxHealth, health + rest) +
      0.15 * maxHealth * later +
      strength * later * LATER_FIGHTS +
      POINT.spent * spent +
      POINT.kept * (purse + later * LATER_FIGHTS * income)
    )
  }

  /** What a hero is likely to be able to come away from a place with. */
  function gains(build: Build, kind: PrizeId | StopId): Build[] {
    const stronger = (by: number, changes?: Partial<Build>) => ({
      ...build,
      strength: build.strength + by,
      ...changes,
    })
    const healed = (by: number) => ({
      ...build,
      health: Math.min(build.maxHealth, build.health + by),
    })
    const relic = (among: number, upgraded = later === 0) =>
      BEST_OF[among]! * (upgraded ? 1 + UPGRADE : 1) - Math.max(1, build.room)
    switch (kind) {
      case 'supplies':
        return [stronger(Math.max(DIE.coloured, relic(1))), healed(healing)]
      case 'trinket':
        return [stronger(Math.max(SPACES, relic(2)), { upgrade: Math.max(build.upgrade, 1.5) })]
      case 'armoury':
        return [stronger(Math.max(DIE.black, relic(1, act > 0)))]
      case 'regalia':
        return [stronger(2 * DIE.coloured)]
      case 'treasure':
        return [stronger(relic(3, act > 0))]
      case 'forge':
        return [stronger(Math.max(SPACES, build.upgrade))]
      case 'camp':
        return [
          healed(CAMP_HEALING),
          ...(build.sharpened ? [] : [stronger(SHARPENED, { sharpened: true })]),
        ]
      case 'encounter':
        return [stronger(1.2, { health: build.health + 2 })]
      case 'pedlar': {
        const bought = Math.min(3, Math.floor(build.score / (0.95 * price)))
        const score = build.score - bought * price
        const mended = {
          ...healed(healing),
          strength: build.strength + (bought - 1) * DIE.coloured,
          score,
        }
        return [stronger(bought * DIE.coloured, { score }), ...(bought > 0 ? [mended] : [])]
      }
    }
  }

  function through(build: Build, step: number, lane: number): number {
    const { villain, stop, next }: Place = steps[step]![lane]!
    const onward = (after: Build) =>
      Math.max(...gains(after, villain?.prize ?? stop!).map((each) => from(each, step + 1, next)))
    return villain ? fight(build, step, lane, onward) : onward(build)
  }

  function from(build: Build, step: number, lanes: readonly number[]): number {
    if (step < STEPS) return Math.max(...lanes.map((lane) => through(build, step, lane)))
    return step < threats.length
      ? fight(build, step, 0, (after) => from(after, step + 1, []))
      : beyond(build)
  }

  const step = stepOf(run.round)
  return {
    /** For a hero about to go to a place of this round's step. */
    going: (build: Build, lane: number) => through(build, step, lane),
    /** For one who is leaving this round's place, which leads to `lanes`. A boss's rest has been had. */
    leaving: (build: Build, lanes: readonly number[]) =>
      step < STEPS
        ? from(build, step + 1, lanes)
        : beyond({ ...build, health: build.health - rest }),
  }
}

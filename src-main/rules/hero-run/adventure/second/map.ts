import type { PrizeId, StopId } from '#shared/hero-run/content'
import type { ActMap, Place, Villain, VillainId } from '#shared/hero-run/types'
import { pick, seededDice, shuffled, type Dice } from '../../../dice'
import { countWhere } from '../../effects/hooks'
import type { Run } from '../../state'
import { ACTS, STEPS, actOf } from './acts'
import { FAMILY_LIST } from './lists'
import { placesOn, routesFrom } from './routes'
import { TRAIT_OF, bossOf, foeOf, secondTraitsFor } from './villains'

/** A road has the relics of only some families, so that each run sets a different problem. */
const FAMILIES_A_ROAD = 4
const VILLAINS_A_MAP = 4
const FIGHTS = [2, 3]

type Kind = StopId | 'plain' | 'fierce'
type Sketch = readonly (readonly { readonly kind: Kind; readonly next: readonly number[] }[])[]

const OPENING: readonly Kind[] = ['plain', 'fierce']
/** The nine places of the other three steps. */
// prettier-ignore
const ONWARD: readonly Kind[] = [
  'plain', 'plain', 'fierce', 'fierce', 'forge', 'camp', 'pedlar', 'encounter', 'encounter',
]
/** The ways to join three places to the next three, with no link crossing another. */
// prettier-ignore
const LINKS = [
  [[0, 1], [1, 2], [2]],
  [[0], [0, 1], [1, 2]],
  [[0, 1], [1], [1, 2]],
]
const PRIZES: Readonly<Record<'plain' | 'fierce', readonly PrizeId[]>> = {
  plain: ['supplies', 'supplies', 'trinket'],
  fierce: ['armoury', 'armoury', 'treasure'],
}

const isFight = (kind: Kind) => kind === 'plain' || kind === 'fierce'

export function drawMap({ round }: Pick<Run, 'round'>, seed: string): ActMap {
  const act = actOf(round)
  const dice = seededDice(seed, 'map', act)
  const stocked = shuffled(seededDice(seed, 'families'), FAMILY_LIST).slice(0, FAMILIES_A_ROAD)
  const families = FAMILY_LIST.filter((id) => stocked.includes(id))
  const boss = bossOf(pick(dice, ACTS[act]!.bosses), act)
  const villains = shuffled(dice, ACTS[act]!.villains).slice(0, VILLAINS_A_MAP)
  for (;;) {
    const sketch = drawSketch(dice)
    const steps = isSound(sketch, act) && peopled(dice, sketch, villains, ACTS[act]!.bounty)
    if (steps) return { families, steps, boss }
  }
}

function drawSketch(dice: Dice): Sketch {
  const kinds = shuffled(dice, ONWARD)
  const links = [pick(dice, LINKS), pick(dice, LINKS), [[], [], []]]
  return [
    shuffled(dice, OPENING).map((kind, lane) => ({ kind, next: [lane, lane + 1] })),
    ...links.map((step) => step.map((next) => ({ kind: kinds.pop()!, next }))),
  ]
}

function isSound(sketch: Sketch, act: number): boolean {
  const routes = routesFrom(sketch).map((route) =>
    route.map((lane, step) => sketch[step]![lane]!.kind),
  )
  const fights = routes.map((kinds) => countWhere(kinds, isFight))
  // After a single fight there is little to spend, and nothing to upgrade.
  const tooSoon = act === 0 && sketch[1]!.some(({ kind }) => kind === 'pedlar' || kind === 'forge')
  return (
    !tooSoon &&
    fights.every((count) => FIGHTS.includes(count)) &&
    FIGHTS.every((count) => fights.includes(count)) &&
    routes.some((kinds) => !kinds.includes('fierce'))
  )
}

/** Gives each fight a villain, so that none comes twice in a step or on a route. False if that fails. */
function peopled(
  dice: Dice,
  sketch: Sketch,
  villains: readonly VillainId[],
  bounty: number,
): Place[][] | false {
  const routes = routesFrom(sketch)
  const prizes = { plain: shuffled(dice, PRIZES.plain), fierce: shuffled(dice, PRIZES.fierce) }
  const steps: Place[][] = []
  for (const [step, places] of sketch.entries()) {
    const row: Place[] = []
    for (const [lane, { kind, next }] of places.entries()) {
      if (!isFight(kind)) {
        row.push({ stop: kind, next })
        continue
      }
      const before = routes
        .filter((route) => route[step] === lane)
        .flatMap((route) => steps.map((earlier, at) => earlier[route[at]!]!))
      const taken = [...before, ...row].map(({ villain }) => villain?.id)
      const free = villains.filter((id) => !taken.includes(id))
      if (free.length === 0) return false
      const id = pick(dice, free)
      const second = kind === 'fierce' ? pick(dice, secondTraitsFor(TRAIT_OF[id])) : undefined
      const villain = foeOf(id, prizes[kind].pop(), second)
      row.push({ villain: second ? { ...villain, bounty } : villain, next })
    }
    steps.push(row)
  }
  return steps
}

export function faultInMap({ round }: Run, { families, steps, boss }: ActMap): string | undefined {
  const act = ACTS[actOf(round)]!
  if (new Set(families).size !== FAMILIES_A_ROAD)
    return `A road has relics of ${FAMILIES_A_ROAD} families`
  if (steps.length !== STEPS) return `A map has ${STEPS} steps, not ${steps.length}`
  for (const [step, places] of steps.entries()) {
    if (places.length < 1 || places.length > LINKS[0]!.length)
      return `Step ${step + 1} of the map has 1 to ${LINKS[0]!.length} places, not ${places.length}`
    for (const [lane, place] of places.entries()) {
      const fault = faultInPlace(place, steps, step, lane, act.villains)
      if (fault) return `Place ${lane + 1} in step ${step + 1} of the map ${fault}`
    }
  }
  const fights = routesFrom(steps)
    .map((route) => countWhere(placesOn(steps, route), ({ villain }) => Boolean(villain)))
    .find((count) => !FIGHTS.includes(count))
  if (fights !== undefined) return `A route has ${FIGHTS.join(' or ')} fights, not ${fights}`
  const known = act.bosses.find(({ id }) => id === boss.id)
  if (!known) return `${boss.name} is not a boss of ${act.name}`
  const spelt = ({ traits = [], later, grade, prize, bounty }: Villain) =>
    [traits.map(({ id }) => id), later?.id, grade, prize, bounty].join()
  return spelt(boss) === spelt(bossOf(known, actOf(round)))
    ? undefined
    : `${boss.name} does not have those rules and that prize`
}

function faultInPlace(
  { villain, stop, next }: Place,
  steps: ActMap['steps'],
  step: number,
  lane: number,
  natives: readonly VillainId[],
): string | undefined {
  const onward = steps[step + 1] ?? []
  if (next.some((to) => !onward[to]) || new Set(next).size < next.length)
    return 'leads to a place that is not there'
  if (next.length === 0 && onward.length > 0) return 'leads nowhere'
  if (steps[step - 1]?.every((before) => !before.next.includes(lane))) return 'cannot be reached'
  if (Boolean(villain) === Boolean(stop)) return 'must have a villain or a stop'
  if (!villain) return step === 0 ? 'must be a fight' : undefined

  const { name, grade, prize, later, traits = [] } = villain
  const id = natives.find((id) => id === villain.id)
  if (!id) return `has ${name}, who is not of this act`
  if (steps[step]!.findIndex((other) => other.villain?.id === id) < lane)
    return `has ${name}, who is already in that step`
  if (
    (grade !== 'plain' && grade !== 'fierce') ||
    (grade === 'plain' && villain.bounty) ||
    !prize ||
    !PRIZES[grade].includes(prize)
  )
    return `has ${name} with a grade or a prize that cannot be`
  const [own, second] = traits.map(({ id }) => id)
  const fits =
    grade === 'plain'
      ? traits.length === 1
      : traits.length === 2 && secondTraitsFor(TRAIT_OF[id]).includes(second!)
  return own === TRAIT_OF[id] && fits && !later
    ? undefined
    : `has ${name} with traits that cannot be`
}

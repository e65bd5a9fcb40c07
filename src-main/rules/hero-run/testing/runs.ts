import { HERO_IDS } from '#shared/hero-run/types'
import fc from 'fast-check'
import { pick, seededDice } from '../../dice'
import { byColour } from '../colours'
import { heroOf } from '../heroes'
import { apply, opening, startRun } from '../run'
import { deal } from '../drawn'
import { viewOf } from '../view'

export const SEED = 'TEST-0001'
const NAMES = ['Ann', 'Bo', 'Cy', 'Di']

export const testHero = (changes = {}) => ({
  id: 'test',
  name: 'Tess',
  dice: { red: 2, blue: 2, green: 2, yellow: 2, black: 0 },
  storage: { red: 6, blue: 6, green: 6, yellow: 6, black: 3 },
  health: 500,
  ...changes,
})

export const setupOf = (heroes, roundCap?) => ({
  players: NAMES.slice(0, heroes.length),
  heroes,
  ...(roundCap && { roundCap }),
})

export const opened = (heroes = [testHero()], roundCap?) =>
  opening(startRun(setupOf(heroes, roundCap)), SEED).state

export const rect = (colour, size, target) => ({ colour, size, target })

/** Deals chosen dice and rectangles, whether or not the rules could have drawn them. */
export const dealt = (rolls, rectangles, run = startRun(setupOf([testHero()]))) =>
  deal(run, {
    villain: { id: 'cinder', name: 'Baron Cinder', leanings: ['red'] },
    rectangles,
    rolls: byColour((colour) => rolls[colour] ?? []),
  }).state

export function valueOf(result) {
  if (!result.ok) throw new Error(result.message)
  return result.value
}

export const after = (run, ...moves) =>
  moves.reduce((state, move) => valueOf(apply(state, move, SEED)).state, run)

export function frozen(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value
  Object.values(value).forEach(frozen)
  return Object.freeze(value)
}

/** Any move that the view says is legal. */
export function anyMove(view, dice) {
  const playing = view.seats.flatMap(({ status }, seat) => (status === 'playing' ? seat : []))
  if (dice.roll(300) === 1) return { abandon: pick(dice, playing) }
  if (view.map && view.phase === 'fork')
    return pick(
      dice,
      view.map.steps.flat().filter(({ move }) => move),
    ).move
  if (view.stop) {
    const { move, replaces } = pick(
      dice,
      view.stop.choices.filter(({ move }) => move),
    )
    return replaces ? { ...move, replace: dice.roll(view.relicSlots) - 1 } : move
  }
  if (view.phase === 'fork') return { path: dice.roll(2) - 1 }
  if (view.phase === 'reward') {
    const reward = dice.roll(3) - 1
    return view.offers[reward].replaces
      ? { reward, replace: dice.roll(view.relicSlots) - 1 }
      : { reward }
  }
  const placed = view.rectangles.flatMap((rectangle) => rectangle.dice)
  const places = view.tray.flatMap((die) => die.places.map(({ on }) => ({ place: die.id, on })))
  if (places.length > 0 && dice.roll(3) > 1) return pick(dice, places)
  const use = view.power?.uses.length > 0 && pick(dice, view.power.uses)
  const moves = [
    { end: true },
    view.canUndo && { undo: true },
    view.canRedo && { redo: true },
    view.canReset && dice.roll(3) === 1 && { reset: true },
    view.tray.length > 1 && !view.noBucket && { bucket: [view.tray[0].id, view.tray.at(-1).id] },
    placed.length > 0 && { takeBack: pick(dice, placed).id },
    view.shifts.length > 0 && pick(dice, view.shifts),
    view.fills.some(Boolean) && { fill: view.fills.findIndex(Boolean) },
    use && { power: { dice: use.dice, on: use.on } },
  ]
  return pick(dice, moves.filter(Boolean))
}

/** Every step of a run played at random. Each state is frozen, so that a mutation throws. */
export function randomRun({ setup, seed, luck }) {
  const dice = seededDice(luck)
  const steps = [frozen(opening(startRun(setup), seed))]
  for (let run = steps[0].state; run.phase !== 'over'; run = steps.at(-1).state) {
    steps.push(frozen(valueOf(apply(run, anyMove(viewOf(run), dice), seed))))
  }
  return steps
}

export const anyGame = fc.record({
  setup: fc
    .tuple(
      fc.array(fc.constantFrom(...HERO_IDS).map(heroOf), { minLength: 1, maxLength: 4 }),
      fc.option(fc.integer({ min: 1, max: 6 })),
    )
    .map(([heroes, cap]) => setupOf(heroes, cap)),
  seed: fc.string(),
  luck: fc.nat(),
})

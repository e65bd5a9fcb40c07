import fc from 'fast-check'
import { expect, test } from 'vitest'
import { EDITIONS, HERO_IDS } from '#shared/hero-run/types'
import { seededDice } from '../../dice'
import { RANK_TRAITS } from '../effects/traits/ranks'
import { ruleSetOf } from '../rule-sets'
import { hintFor } from '../solver'
import { runEntry, runSetup } from '../record'
import { apply, replay, startRun } from '../run'
import { sumOf } from '../scoring'
import { adventureSetup, roundWith } from '../testing/rounds'
import { SEED, after, anyMove, frozen, randomRun, valueOf } from '../testing/runs'
import { viewOf } from '../view'
import { BOSSES } from './second/acts'
import { TRAIT_OF, secondTraitsFor } from './second/villains'

const through = (value) => JSON.parse(JSON.stringify(value))
const spelling = (word, most) =>
  fc.array(word, { minLength: 2, maxLength: most }).map((words) => words.join(' '))
const anyDie = fc.stringMatching(/^[rbgyk][1-6]$/)

function anyBuild(edition) {
  const { traits, relics, powers } = ruleSetOf({ rules: 'adventure', edition }).book
  return fc.record({
    dice: spelling(anyDie, 9),
    kept: spelling(anyDie, 3),
    attack: spelling(fc.stringMatching(/^[rbgy][2-3]:[3-9]$/), 4),
    traits: fc.subarray(Object.keys(traits), { maxLength: 2 }),
    relics: fc.shuffledSubarray(Object.keys(relics), { minLength: 3, maxLength: 5 }).map((ids) =>
      // Every other one is upgraded, where it can be.
      ids.map((id, at) => (at % 2 && relics[id].better ? [id, ...relics[id].better] : id)),
    ),
    power: fc.constantFrom(...Object.keys(powers)),
    health: fc.integer({ min: 1, max: 40 }),
    grown: fc.nat(4),
    score: fc.nat(400),
    edition: fc.constant(edition),
  })
}

/** Every pair of traits that can be dealt together. */
const PAIRS = [
  ...Object.values(TRAIT_OF).flatMap((own) => secondTraitsFor(own).map((second) => [own, second])),
  ...BOSSES.map(({ traits }) => traits),
]

function previewIsResult(run, view) {
  const { state, cues } = valueOf(apply(run, { end: true }, SEED))
  const { fatal, canPlace, overflow, bonus, ...result } = view.end
  expect(cues[0]).toMatchObject({ ...result, rectangles: view.rectangles })
  const [before, own] = [run.seats[0], state.seats[0]]
  expect(own.health).toBe(fatal ? 0 : before.health - result.damage + result.heal)
  expect(own.health).toBeLessThanOrEqual(own.maxHealth)
  for (const part of ['score', 'damage']) {
    expect(sumOf([...view.rectangles, ...result.effects], (each) => each[part])).toBe(result[part])
    expect(result[part]).toBeGreaterThanOrEqual(0)
  }
  for (const { dice, effects, sum } of view.rectangles) {
    expect(sumOf(dice, ({ value }) => value) + sumOf(effects, ({ pips }) => pips)).toBe(sum)
  }
}

function placesAreKept(run, { tray }) {
  for (const { on, ...promised } of tray[0]?.places.slice(0, 2) ?? []) {
    expect(viewOf(after(run, { place: tray[0].id, on })).end).toMatchObject(promised)
  }
}

function undoRestores(run, move) {
  if (move.undo || move.redo) return
  const next = after(run, move)
  const back = after(next, { undo: true })
  expect(back.turn.board).toEqual(run.turn.board)
  expect(after(back, { redo: true }).turn.board).toEqual(next.turn.board)
}

/** Checks every position that some random moves pass through, and then replays their lines. */
function checkRound(build, luck, moves) {
  const dice = seededDice(luck)
  let run = frozen(roundWith(build))
  let replayed = run
  for (; moves > 0; moves--) {
    const view = viewOf(run)
    const move = anyMove(view, dice)
    if (move.end || 'abandon' in move) continue
    previewIsResult(run, view)
    placesAreKept(run, view)
    undoRestores(run, move)
    const { state, earlier = [], entry } = valueOf(apply(run, move, SEED))
    for (const line of [...earlier, entry])
      replayed = valueOf(replay(replayed, runEntry.parse(through(line)))).state
    run = frozen(state)
  }
  expect(replayed.turn.board).toEqual(run.turn.board)
}

test.each(EDITIONS)(
  'with any build of edition %i, the preview is the result, undo restores and the log replays',
  (edition) =>
    fc.assert(
      fc.property(anyBuild(edition), fc.nat(), (build, luck) => checkRound(build, luck, 10)),
      { numRuns: 40 },
    ),
)

test("so they do under every pair of traits, with and without the ranks' rules", () => {
  const builds = fc.sample(anyBuild(2), { numRuns: PAIRS.length, seed: 1 })
  PAIRS.forEach((pair, at) => {
    const traits = at % 2 ? [...pair, ...Object.keys(RANK_TRAITS)] : pair
    checkRound({ ...builds[at], traits }, at, 5)
  })
})

test('with any build, the hint is legal and comes to what it says', () =>
  fc.assert(
    fc.property(anyBuild(2), (build) => {
      const run = roundWith(build)
      const { steps, score, damage } = hintFor(run)
      expect(viewOf(after(run, ...steps)).end).toMatchObject({ score, damage })
    }),
    { numRuns: 25 },
  ))

/** With health to last, so that random play reaches every act. */
const anyAdventure = (edition) =>
  fc.record({
    setup: fc
      .tuple(
        fc.array(fc.constantFrom(...HERO_IDS), { minLength: 1, maxLength: 2 }),
        fc.integer({ min: 1, max: 5 }),
      )
      .map(([heroes, rank]) => adventureSetup(heroes, { rank, edition }))
      .map((setup) => ({
        ...setup,
        heroes: setup.heroes.map((hero) => ({ ...hero, health: 900 })),
      })),
    seed: fc.string(),
    luck: fc.nat(),
  })

const inAnyRun = (edition, numRuns, check) =>
  fc.assert(
    fc.property(anyAdventure(edition), (game) => void check(randomRun(game), game)),
    { numRuns },
  )

test.each(EDITIONS)(
  'every log of edition %i replays from JSON to the same view, without the seed',
  (edition) =>
    inAnyRun(edition, 8, (steps, { setup }) => {
      const lines = steps.flatMap(({ earlier = [], entry }) => [...earlier, entry])
      const run = lines.reduce(
        (before, line) => valueOf(replay(before, runEntry.parse(through(line)))).state,
        startRun(runSetup.parse(through(setup))),
      )
      expect(through(viewOf(run))).toEqual(through(viewOf(steps.at(-1).state)))
    }),
)

test('in the first edition, a seed fixes the forks, bosses and attacks, whatever is chosen', () =>
  inAnyRun(1, 6, (steps, game) => {
    const other = randomRun({ ...game, luck: game.luck + 1 })
    const first = {}
    for (const { entry, state } of [...steps, ...other]) {
      if (entry.fork) expect(entry.fork).toEqual((first[state.round] ??= entry.fork))
      if (!entry.deal) continue
      const { villain, rectangles } = entry.deal
      expect(rectangles).toEqual((first[`${state.round} ${villain.id}`] ??= rectangles))
      expect(sumOf(rectangles, ({ size }) => size)).toBeLessThanOrEqual(14)
    }
    const act = [1, 2, 3].flatMap((round) => first[round]?.paths.map(({ id }) => id) ?? [])
    expect(new Set(act).size).toBe(act.length)
  }))

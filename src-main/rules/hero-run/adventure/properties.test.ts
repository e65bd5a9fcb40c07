import fc from 'fast-check'
import { expect, test } from 'vitest'
import { POWER_IDS, RELIC_IDS, TRAIT_IDS } from '#shared/hero-run/content'
import { HERO_IDS } from '#shared/hero-run/types'
import { seededDice } from '../../dice'
import { runEntry, runSetup } from '../record'
import { apply, replay, startRun } from '../run'
import { sumOf } from '../scoring'
import { adventureSetup, roundWith } from '../testing/rounds'
import { SEED, after, anyMove, frozen, randomRun, valueOf } from '../testing/runs'
import { viewOf } from '../view'

const through = (value) => JSON.parse(JSON.stringify(value))
const spelling = (word, most) =>
  fc.array(word, { minLength: 2, maxLength: most }).map((words) => words.join(' '))
const anyDie = fc.stringMatching(/^[rbgyk][1-6]$/)

const anyBuild = fc.record({
  dice: spelling(anyDie, 9),
  kept: spelling(anyDie, 3),
  attack: spelling(fc.stringMatching(/^[rbgy][2-3]:[3-9]$/), 4),
  traits: fc.subarray([...TRAIT_IDS], { maxLength: 2 }),
  relics: fc.shuffledSubarray([...RELIC_IDS], { minLength: 3, maxLength: 5 }),
  power: fc.constantFrom(...POWER_IDS),
  health: fc.integer({ min: 1, max: 40 }),
  grown: fc.nat(4),
  edition: fc.constant(2),
})

/** Checks every position that some random moves pass through, in a round with a random build. */
const inAnyRound = (check) =>
  fc.assert(
    fc.property(anyBuild, fc.nat(), (build, luck) => {
      const dice = seededDice(luck)
      let run = frozen(roundWith(build))
      for (let moves = 0; moves < 10; moves++) {
        const view = viewOf(run)
        const move = anyMove(view, dice)
        if (move.end || 'abandon' in move) continue
        check(run, view, move)
        run = frozen(after(run, move))
      }
    }),
    { numRuns: 60 },
  )

test('the preview is the result, and its parts add up to it', () =>
  inAnyRound((run, view) => {
    const { state, cues } = valueOf(apply(run, { end: true }, SEED))
    const { fatal, canPlace, overflow, ...result } = view.end
    expect(cues[0]).toMatchObject({ ...result, rectangles: view.rectangles })
    const [before, own] = [run.seats[0], state.seats[0]]
    expect(own.health).toBe(fatal ? 0 : before.health - result.damage + result.heal)
    expect(own.health).toBeLessThanOrEqual(own.maxHealth)
    for (const part of ['score', 'damage']) {
      expect(sumOf([...view.rectangles, ...result.effects], (each) => each[part])).toBe(
        result[part],
      )
    }
    for (const { dice, effects, sum } of view.rectangles) {
      expect(sumOf(dice, ({ value }) => value) + sumOf(effects, ({ pips }) => pips)).toBe(sum)
    }
  }))

test("a die's places say what placing it gives", () =>
  inAnyRound((run, { tray }) => {
    for (const { on, ...promised } of tray[0]?.places ?? []) {
      expect(viewOf(after(run, { place: tray[0].id, on })).end).toMatchObject(promised)
    }
  }))

test('undo restores the position, and redo the next', () =>
  inAnyRound((run, _, move) => {
    if (move.undo || move.redo) return
    const next = after(run, move)
    const back = after(next, { undo: true })
    expect(back.turn.board).toEqual(run.turn.board)
    expect(after(back, { redo: true }).turn.board).toEqual(next.turn.board)
  }))

/** With health to last, so that random play reaches every act. */
const anyAdventure = fc.record({
  setup: fc
    .tuple(
      fc.array(fc.constantFrom(...HERO_IDS), { minLength: 1, maxLength: 2 }),
      fc.integer({ min: 1, max: 5 }),
    )
    .map(([heroes, rank]) => adventureSetup(heroes, { rank }))
    .map((setup) => ({ ...setup, heroes: setup.heroes.map((hero) => ({ ...hero, health: 900 })) })),
  seed: fc.string(),
  luck: fc.nat(),
})

const inAnyRun = (numRuns, check) =>
  fc.assert(
    fc.property(anyAdventure, (game) => void check(randomRun(game), game)),
    { numRuns },
  )

test('every log replays from JSON to the same view, without the seed', () =>
  inAnyRun(12, (steps, { setup }) => {
    const lines = steps.flatMap(({ earlier = [], entry }) => [...earlier, entry])
    const run = lines.reduce(
      (before, line) => valueOf(replay(before, runEntry.parse(through(line)))).state,
      startRun(runSetup.parse(through(setup))),
    )
    expect(through(viewOf(run))).toEqual(through(viewOf(steps.at(-1).state)))
  }))

test('a seed fixes the forks, bosses and attacks, whatever is chosen', () =>
  inAnyRun(6, (steps, game) => {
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

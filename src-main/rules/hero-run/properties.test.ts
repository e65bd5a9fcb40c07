import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runMove } from '#shared/hero-run/schema'
import { COLOURS, DIE_COLOURS } from '#shared/hero-run/types'
import { CLASSIC_REWARDS, CLASSIC_VILLAINS } from './classic/lists'
import { countOf } from './colours'
import { drawDeal } from './draws'
import { runEntry, runSetup } from './record'
import { roundsOf } from './rounds'
import { moveOf, replay, startRun } from './run'
import { anyGame, randomRun, setupOf, testHero, valueOf } from './testing/runs'
import { viewOf } from './view'
import { villainOf } from './villains'

const always = (check) =>
  fc.assert(
    fc.property(anyGame, (game) => void check(randomRun(game), game)),
    { numRuns: 30 },
  )
const cuesOf = (steps, type) => steps.flatMap(({ cues }) => cues).filter((cue) => cue.type === type)
const total = (numbers) => numbers.reduce((a, b) => a + b, 0)
const linesOf = (steps) => steps.flatMap(({ earlier = [], entry }) => [...earlier, entry])
const through = (value) => JSON.parse(JSON.stringify(value))

test('round n has 6 + n cells, in rectangles whose targets can be met', () => {
  const run = startRun(setupOf([testHero()]))
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 1, max: 60 }), (seed, round) => {
      const { rectangles } = drawDeal({ ...run, round }, seed)
      expect(total(rectangles.map(({ size }) => size))).toBe(6 + round)
      for (const { size, target } of rectangles) {
        expect([1, 2, 3, 4]).toContain(size)
        expect(target >= size && target <= 6 * size).toBe(true)
      }
    }),
  )
})

test('every size and target turns up, and villains lean to their colours', () => {
  const run = { ...startRun(setupOf([testHero()])), round: 30 }
  const deals = Array.from({ length: 400 }, (_, seed) => drawDeal(run, `${seed}`))
  const shapes = deals.flatMap((deal) => deal.rectangles.map((r) => `${r.size} ${r.target}`))
  expect(new Set(shapes).size).toBe(6 + 11 + 16 + 21)
  for (const { id, leanings } of CLASSIC_VILLAINS.map(villainOf)) {
    const attacks = deals.filter((deal) => deal.villain.id === id).flatMap((d) => d.rectangles)
    const commonest = COLOURS.toSorted((a, b) => countOf(attacks, b) - countOf(attacks, a))
    expect(commonest.slice(0, leanings.length).sort()).toEqual(leanings.toSorted())
  }
})

test('a dealt hand is within storage, and drops only the lowest of a full colour', () =>
  always((steps) => {
    for (const { state, cues } of steps.filter(({ entry }) => entry.deal)) {
      const { dice, dropped } = cues.at(-1)
      const own = state.seats[state.seat]
      for (const colour of DIE_COLOURS) {
        const held = countOf(own.kept, colour) + own.dice[colour]
        expect(own.dice[colour]).toBeLessThanOrEqual(own.storage[colour])
        expect(countOf(dice, colour)).toBe(Math.min(held, own.storage[colour]))
        expect(countOf([...dice, ...dropped], colour)).toBe(held)
      }
      const outranks = (lost) => dice.some((d) => d.colour === lost.colour && d.value < lost.value)
      expect(dropped.filter(outranks)).toEqual([])
    }
  }))

test('the three offers differ, and each changes something', () =>
  always((steps) => {
    for (const { offers } of cuesOf(steps, 'offered')) {
      expect(new Set(offers.map(({ reward }) => JSON.stringify(reward))).size).toBe(3)
      expect(offers.every(({ changes }) => changes.some((c) => c.after > c.before))).toBe(true)
    }
  }))

test('every villain, and every kind and colour of reward, turns up', () => {
  const steps = fc.sample(anyGame, 30).flatMap(randomRun)
  const rewards = steps.flatMap(({ entry }) => entry.offers ?? [])
  const seen = (items, of) => new Set(items.flatMap((item) => of(item) ?? []))
  expect(seen(rewards, (reward) => reward.kind)).toEqual(new Set(CLASSIC_REWARDS))
  expect(seen(rewards, (reward) => reward.colours)).toEqual(new Set(COLOURS))
  expect(seen(rewards, (reward) => reward.colour)).toEqual(new Set(DIE_COLOURS))
  expect(seen(steps, ({ entry }) => entry.deal?.villain.id)).toEqual(new Set(CLASSIC_VILLAINS))
})

test('one seed gives the same attacks whoever plays and whatever they choose', () =>
  always((steps, { seed, luck }) => {
    const other = randomRun({ setup: setupOf([testHero({ health: 90 })]), seed, luck: luck + 1 })
    const attacks = []
    for (const { round, villain, rectangles } of cuesOf([...steps, ...other], 'dealt')) {
      expect({ villain, rectangles }).toEqual((attacks[round] ??= { villain, rectangles }))
      expect(villain.id).not.toBe(attacks[round - 1]?.villain.id)
    }
  }))

test("more dice of one colour leave the other colours' rolls alone", () => {
  const rollsFor = (red) => {
    const hero = testHero({ dice: { ...testHero().dice, red } })
    return drawDeal(startRun(setupOf([hero])), 'a seed').rolls
  }
  const more = rollsFor(5)
  expect({ ...more, red: more.red.slice(0, 2) }).toEqual(rollsFor(2))
})

test('a log saved as JSON replays to the same cues and view, without the seed', () =>
  always((steps, { setup }) => {
    let run = startRun(runSetup.parse(through(setup)))
    const cues = linesOf(steps).flatMap((entry) => {
      const step = valueOf(replay(run, runEntry.parse(through(entry))))
      run = step.state
      return step.cues
    })
    // A log has a line for each part of a fill that was undone or redone.
    const lasting = (all) =>
      through(all.filter(({ type }) => type !== 'undone' && type !== 'redone'))
    expect(lasting(cues)).toEqual(lasting(steps.flatMap((step) => step.cues)))
    expect(viewOf(run)).toEqual(through(viewOf(steps.at(-1).state)))
    for (const { joined, ...move } of linesOf(steps).slice(1).map(moveOf)) runMove.parse(move)
  }))

test('the history of a run adds up to its result', () =>
  always((steps, { setup }) => {
    const entries = linesOf(steps)
    const rounds = roundsOf(setup, entries)
    for (const [seat, { rounds: ended, score }] of steps.at(-1).state.seats.entries()) {
      const own = rounds.filter((round) => round.seat === seat)
      expect([own.length, total(own.map(({ score }) => score))]).toEqual([ended, score])
    }
    expect(rounds.flatMap(({ offers, reward }) => (reward === null ? [] : offers[reward]))).toEqual(
      cuesOf(steps, 'rewarded').map(({ offer }) => offer),
    )
  }))

test('neither the state nor the log holds the seed', () => {
  const steps = randomRun({ setup: setupOf([testHero()], 3), seed: 'HUSH-HUSH', luck: 1 })
  expect(JSON.stringify(steps)).not.toContain('HUSH')
})

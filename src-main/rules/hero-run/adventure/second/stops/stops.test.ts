import { describe, expect, test } from 'vitest'
import { byColour } from '../../../colours'
import { apply, opening, replay, startRun } from '../../../run'
import { adventureSetup, spelt } from '../../../testing/rounds'
import { SEED, after, valueOf } from '../../../testing/runs'
import { viewOf } from '../../../view'
import { STOP } from './draw'
import { STOPS } from './entries'
import { stockFor } from './stock'
import { barTo, withTerms, wordsFor } from './terms'

const start = opening(startRun(adventureSetup(['bramble'], { edition: 2 })), SEED).state
const relic = (id, ...numbers) => ({ id, numbers, grown: 0 })
const FULL = [
  relic('ruby', 2),
  relic('ladle', 2),
  relic('acorn', 2),
  relic('fang', 3),
  relic('needle', 2),
]
const HERO = {
  ...start.seats[0],
  ...{ health: 20, maxHealth: 30, score: 100, relics: FULL.slice(0, 1) },
  dice: { ...byColour(() => 2), black: 0 },
  storage: { ...byColour(() => 3), black: 0 },
}

/** At a stop in round 2, with the choices given or else those that it deals. */
function visiting(id, hero = {}, choices?) {
  const run = {
    ...start,
    round: 2,
    seats: [{ ...HERO, rounds: 1, route: { 1: 0, 2: 0 }, ...hero }],
  }
  return STOP.apply(run, { id, choices: choices ?? STOPS[id].choices(stockFor(run, SEED)) }).state
}
const choicesAt = (run) => viewOf(run).stop.choices

// A term, its sentence, what it makes of the hero, and a hero who cannot take it, with the reason.
// prettier-ignore
test.each([
  [{ kind: 'pay', amount: 40 }, 'Pay 40 points.', { score: 60 }, [{ score: 39 }, '1 point short']],
  [{ kind: 'score', amount: 40 }, 'Score 40.', { score: 140 }],
  [{ kind: 'hurt', amount: 5 }, 'Lose 5 health.', { health: 15, maxHealth: 30 }, [{ health: 5 }, 'Too little health']],
  [{ kind: 'heal', amount: 15 }, 'Heal 15.', { health: 30 }, [{ health: 30 }, 'Already at full health']],
  [{ kind: 'grow', amount: 5 }, 'Health and its maximum rise by 5.', { health: 25, maxHealth: 35 }],
  [{ kind: 'wither', amount: 5 }, 'Health and its maximum fall by 5.', { health: 15, maxHealth: 25 }, [{ health: 5 }, 'Too little health']],
  [{ kind: 'spaces', amount: 1 }, 'Store 1 more of every colour.', { storage: { red: 4, yellow: 4, black: 1 } }],
  [{ kind: 'pocket', amount: 1 }, 'Carry 1 more relic.', { relicSlots: 6 }, [{ relicSlots: 6 }, 'The pack can grow no more']],
  [{ kind: 'hand', amount: 6 }, 'Keep a 6 of each colour but black for your next fight.', { kept: ['red', 'blue', 'green', 'yellow'].map((colour) => ({ colour, value: 6 })) }],
  [{ kind: 'die', colour: 'black' }, 'Roll 1 more black die.', { dice: { black: 1 }, storage: { black: 1 } }, [{ dice: { ...byColour(() => 4), black: 0 } }, 'A hero rolls at most 16 dice']],
  [{ kind: 'lose-die', colour: 'red' }, 'Roll 1 red die fewer.', { dice: { red: 1 } }, [{ dice: byColour(() => 0) }, 'No red die to give']],
  [{ kind: 'relic', relic: { id: 'crown', numbers: [2] } }, 'Paper Crown: A six counts 2 more.', { relics: [{ id: 'ruby' }, { id: 'crown' }] }, [{ relics: [relic('crown', 2)] }, 'Already carried']],
  [{ kind: 'upgrade', relic: { id: 'ruby', numbers: [4], upgraded: true } }, 'Ruby+: Red dice count 4 more.', { relics: [{ numbers: [4], upgraded: true }] }],
  [{ kind: 'lose-relic', relic: FULL[0] }, 'Give up the Ruby.', { relics: [] }],
  [{ kind: 'sharpen', power: { id: 'brace', numbers: [9], upgraded: true } }, 'Brace+: Lower a target by 9, but not below 1.', { power: { numbers: [9] } }, [{ power: { upgraded: true } }, 'Already sharpened']],
])('%j: %s', (term, sentence, result, ...unable) => {
  expect(wordsFor([term])).toBe(sentence)
  expect(barTo(HERO, [term])).toBeUndefined()
  expect(withTerms(HERO, [term])).toMatchObject(result)
  for (const [hero, why] of unable) expect(barTo({ ...HERO, ...hero }, [term])).toBe(why)
})

test('new dice are told in one sentence', () => {
  const dice = ['red', 'red', 'blue'].map((colour) => ({ kind: 'die', colour }))
  expect(wordsFor(dice)).toBe('Roll 2 more red dice and 1 more blue die.')
})

describe.each(Object.keys(STOPS))('%s', (id) => {
  test.each([
    ['a rich hero', { score: 900 }],
    [
      'a hero with nothing, at 1 health',
      { health: 1, score: 0, relics: [], dice: byColour(() => 0) },
    ],
    ['a hero with a full pack', { relics: FULL, health: 30 }],
  ])('does what each choice says for %s, who can always go on, alive', (_, hero) => {
    const run = visiting(id, hero)
    const open = choicesAt(run).filter(({ move }) => move)
    expect(open.some(({ minor }) => minor)).toBe(true)
    for (const { id, name, text, wager, move, replaces, changes, price, relic } of open) {
      expect([name, id === 'leave' || text || wager].every(Boolean)).toBe(true)
      if (id === 'redraw') continue
      const [own] = after(run, replaces ? { ...move, replace: 2 } : move).seats
      for (const { of, colour, after } of changes)
        expect(colour ? own[of][colour] : own[of]).toBe(after)
      if (price) expect(own.score).toBe(run.seats[0].score - price)
      if (relic) expect(own.relics.map(({ id }) => id)).toContain(relic.id)
      expect(own.health).toBeGreaterThan(0)
      expect(own.relics.length).toBeLessThanOrEqual(own.relicSlots)
    }
  })
})

test('the pedlar sells each ware once, for as long as the score lasts', () => {
  const wares = [60, 30, 30].map((amount, at) => ({
    id: 'buy',
    terms: [
      { kind: 'pay', amount },
      { kind: 'die', colour: ['red', 'blue', 'green'][at] },
    ],
  }))
  const run = after(
    visiting('pedlar', {}, [...wares, { id: 'leave', terms: [] }]),
    { reward: 0 },
    { reward: 0 },
  )
  expect(choicesAt(run).map(({ barred, move }) => barred ?? move)).toEqual([
    'Sold',
    'Sold',
    '20 points short',
    { reward: 0 },
  ])
  expect(apply(run, { reward: 1 }, SEED).code).toBe('not-on-offer')
  expect(after(run, { reward: 0 }).seats[0]).toMatchObject({
    score: 10,
    rounds: 2,
    dice: { red: 3, blue: 3, green: 2 },
  })
})

test('a sixth relic takes the place of one that the player names', () => {
  const run = visiting('pedlar', { relics: FULL, score: 900 })
  expect(apply(run, { reward: 0 }, SEED).message).toBe(
    'A hero carries 5 relics, so one must be given up',
  )
  const held = after(run, { reward: 0, replace: 3 }).seats[0].relics
  expect(held.map(({ id }) => id)).toEqual(
    FULL.map(({ id }) => id).with(3, choicesAt(run)[0].relic.id),
  )
})

test('a fierce villain pays its bounty once, and a prize is redrawn once an act', () => {
  const sturdy = { ...start, seats: [{ ...start.seats[0], health: 900 }] }
  const { move, villain } = viewOf(start).map.steps[0].find(
    ({ villain }) => villain.grade === 'fierce',
  )
  const prize = after(sturdy, move, { end: true })
  const { score } = prize.seats[0]
  expect(villain.prize.text).toContain(`and ${score} points.`)

  const called = (run, id) => choicesAt(run).find((choice) => choice.id === id)
  const again = after(prize, called(prize, 'redraw').move)
  const relics = [prize, again].flatMap((run) =>
    choicesAt(run).flatMap(({ relic }) => relic?.id ?? []),
  )
  expect(relics.length).toBeGreaterThan(1)
  expect(new Set(relics).size).toBe(relics.length)
  expect(called(again, 'redraw').barred).toBe('Used in this act')
  const passed = after(again, called(again, 'pass').move).seats[0].score - score
  expect(called(again, 'pass').text).toBe(`Score ${passed}.`)
})

test('a wager is won on just the share of rolls that its chance says', () => {
  const wager = {
    colour: 'red',
    face: 5,
    need: 1,
    win: [{ kind: 'score', amount: 50 }],
    lose: [{ kind: 'hurt', amount: 5 }],
  }
  const run = visiting('hive', {}, [{ id: 'reach', terms: [], wager }])
  const shown = choicesAt(run)[0].wager
  expect(shown).toMatchObject({
    text: 'Roll your 2 red dice: at least 1 must show 5 or more.',
    win: 'Score 50.',
    lose: 'Lose 5 health.',
  })
  const ends = Array.from({ length: 36 }, (_, roll) => {
    const rolls = [1 + (roll % 6), 1 + Math.floor(roll / 6)]
    const { state } = valueOf(replay(run, { reward: 0, rolls }))
    const { outcome } = viewOf(state).stop
    expect(spelt(outcome.dice)).toBe(
      rolls
        .map((value) => `r${value}`)
        .sort()
        .join(' '),
    )
    const { score, health } = after(state, { reward: 0 }).seats[0]
    expect([score, health]).toEqual(outcome.won ? [150, 20] : [100, 15])
    return outcome.won
  })
  expect(ends.filter(Boolean).length / 36).toBeCloseTo(shown.chance)
  expect(
    choicesAt(visiting('hive', { health: 5 }, [{ id: 'reach', terms: [], wager }]))[0].barred,
  ).toBe('Too little health')
})

test('a wager for dice is barred to a hero who could not roll them', () => {
  const barredWith = (black) =>
    choicesAt(visiting('ghosts', { dice: { ...byColour(() => 3), black } }))[1].barred
  expect([2, 3].map(barredWith)).toEqual([null, 'A hero rolls at most 16 dice'])
})

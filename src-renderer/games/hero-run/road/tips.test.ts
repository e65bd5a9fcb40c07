// @vitest-environment happy-dom
import { expect, test } from 'vitest'
import { STOP } from '../../../../src-main/rules/hero-run/adventure/second/stops/draw'
import { STOPS } from '../../../../src-main/rules/hero-run/adventure/second/stops/entries'
import { stockFor } from '../../../../src-main/rules/hero-run/adventure/second/stops/stock'
import { opening, startRun } from '../../../../src-main/rules/hero-run/run'
import { adventureSetup } from '../../../../src-main/rules/hero-run/testing/rounds'
import { SEED } from '../../../../src-main/rules/hero-run/testing/runs'
import { viewOf } from '../../../../src-main/rules/hero-run/view'
import { TIPS } from './tips'

const start = opening(startRun(adventureSetup(['bramble'], { edition: 2 })), SEED).state
const [HERO] = start.seats
const RUBY = { id: 'ruby', numbers: [2], grown: 0 }

test.each([
  ['forge', { relics: [RUBY] }, true],
  ['forge', { relics: [] }, false],
  ['forge', { relics: [{ ...RUBY, upgraded: true }] }, false],
  ['camp', { health: 1 }, true],
  ['camp', { health: HERO.maxHealth }, false],
  ['camp', { health: 1, power: { ...HERO.power, upgraded: true } }, false],
])("a %s's tip waits until what it says can be done (%#)", (id, hero, shown) => {
  const seats = [{ ...HERO, rounds: 1, route: { 1: 0, 2: 0 }, ...hero }]
  const run = { ...start, round: 2, seats }
  const board = viewOf(
    STOP.apply(run, { id, choices: STOPS[id].choices(stockFor(run, SEED)) }).state,
  )
  const stop = { ...board.stop, kind: id }
  expect(TIPS.find(({ about }) => about === id).applies({ ...board, stop })).toBe(shown)
})

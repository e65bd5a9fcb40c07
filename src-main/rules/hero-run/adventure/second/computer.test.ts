import { expect, test } from 'vitest'
import { deal } from '../../drawn'
import { byColour } from '../../colours'
import { computerMoves, hintFor, par } from '../../solver'
import { playOut } from '../../simulated/play-out'
import { bestOfEveryPlay } from '../../testing/every-play'
import { adventureSetup, roundWith, spelt } from '../../testing/rounds'
import { SEED, after, rect } from '../../testing/runs'
import { viewOf } from '../../view'
import { STOP } from './stops/draw'

// prettier-ignore
test.each([
  { dice: 'r6 b1 g1', attack: 'r1:2 b1:5 g1:3', relics: [['can', 1]], power: 'wind' },
  { dice: 'r3 r2 b2', attack: 'r1:3 b1:5 g1:3', relics: [['domino', 3]], power: 'jinx' },
  { dice: 'r6 r6', attack: 'b1:6 g1:6', relics: ['yoke'], power: 'kindle' },
  { dice: 'r1 b1', attack: 'r1:6 b1:6', relics: ['hourglass'], power: 'flip' },
  { dice: 'r3 b4 g4', attack: 'y3:14', traits: ['motley', 'level'], power: 'copy' },
  { dice: 'r2 r4 b4', attack: 'r2:11 b2:5', traits: ['knell'], relics: ['lens'], power: 'hop' },
])('the hint is as good as any play of %j', (round) => {
  const run = roundWith({ ...round, edition: 2 })
  const best = bestOfEveryPlay(run.turn)
  expect(hintFor(run)).toMatchObject(best)
  expect(viewOf(after(run, ...hintFor(run).steps)).end).toMatchObject(best)
})

/** A boss's first attack, in which a red 6 would stop 2 damage. */
function facingBoss(later, coming, health = 30) {
  const run = roundWith({ power: 'flip', edition: 2, health })
  const villain = { ...run.turn.villain, later: { id: later, numbers: [] } }
  const rolls = { ...byColour(() => []), red: [6] }
  const seats = [{ ...run.seats[0], power: undefined }]
  return deal({ ...run, seats }, { villain, rectangles: [rect('red', 1, 2)], coming, rolls }).state
}

test.each([
  [
    'keeps a die that only a kept die can stand in for',
    facingBoss('tongue', [rect('red', 1, 6)]),
    'r6',
  ],
  ['spends one that the next roll will make good', facingBoss('frost', [rect('red', 1, 1)]), ''],
  ['spends it to stay alive', facingBoss('tongue', [rect('red', 1, 6)], 2), ''],
])("before a boss's second attack, the hint %s", (_, run, kept) => {
  expect(spelt(hintFor(run).keeps)).toBe(kept)
  const steps = computerMoves(run).slice(0, -1)
  expect(spelt(viewOf(after(run, ...steps)).end.kept)).toBe(kept)
})

test('at a camp the computer sleeps when it is hurt, and practises when it is not', () => {
  const run = roundWith({ edition: 2 })
  const choices = [
    { id: 'sleep', terms: [{ kind: 'heal', amount: 16 }] },
    {
      id: 'sharpen',
      terms: [{ kind: 'sharpen', power: { id: 'brace', numbers: [9], upgraded: true } }],
    },
  ]
  const choice = (health) => {
    const seats = [{ ...run.seats[0], health, route: { 4: 0 } }]
    return computerMoves(
      STOP.apply({ ...run, round: 4, turn: null, seats }, { id: 'camp', choices }).state,
    )
  }
  expect([choice(8), choice(39)]).toEqual([[{ reward: 0 }], [{ reward: 1 }]])
})

test('par is what the computer scores in a race, with the same power', () => {
  const setup = adventureSetup(['nox', 'nox'], {
    edition: 2,
    roundCap: 6,
    powers: ['jinx', 'jinx'],
  })
  expect(playOut(setup, SEED, computerMoves).seats[1]).toMatchObject(par(setup, SEED))
})

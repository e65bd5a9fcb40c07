import { expect, test } from 'vitest'
import { apply, replay } from './run'
import { played, roundWith, spelt } from './testing/rounds'
import { SEED, after, valueOf } from './testing/runs'
import { viewOf } from './view'

const [undo, redo] = [{ undo: true }, { redo: true }]
const diceOn = (run) => viewOf(run).rectangles.map(({ dice }) => spelt(dice))

test.each([
  ['the fewest pips', { dice: 'r6 r5 r3 r2', attack: 'r3:7' }, 'r2 r5'],
  ['then the fewest dice', { dice: 'r6 r3 r3', attack: 'r2:6' }, 'r6'],
  ['within its cells', { dice: 'r6 r2 r2 r1', attack: 'r2:5' }, 'r6'],
  ['beside what is there', { dice: 'r6 r2 k4', attack: 'r2:6', moves: 'k4>0' }, 'k4 r2'],
  ['by what dice count for', { dice: 'r6 r1', attack: 'r2:6', traits: ['eclipse'] }, 'r1'],
  ['of those it takes', { dice: 'r4 r5', attack: 'r1:4 b1:1', traits: ['riddle'] }, 'r5'],
])('Fill takes %s', (_, { moves = '', ...round }, dice) => {
  expect(diceOn(after(played(roundWith(round), moves), { fill: 0 }))[0]).toBe(dice)
})

test('Fill is not offered where black dice would be needed, or the target is met', () => {
  const run = played(roundWith({ dice: 'r3 k6 b2 b2', attack: 'r2:7 b2:2' }), 'b2>1')
  expect(viewOf(run).fills).toEqual([null, null])
  expect(apply(run, { fill: 0 }, SEED)).toMatchObject({ ok: false, code: 'illegal-move' })
  expect(apply(after(run, { end: true }), { fill: 0 }, SEED)).toMatchObject({ code: 'round-over' })
})

test('a fill and a shift are each undone and redone as one step', () => {
  let run = played(roundWith({ dice: 'r1 r2 r3 k4', attack: 'r3:6 b1:4 g1:4' }), 'k4>1')
  const seen = []
  for (const move of [{ fill: 0 }, { shift: 3, to: 2 }, undo, undo, redo, redo]) {
    run = after(run, move)
    seen.push(diceOn(run).join())
  }
  const [bare, filled, shifted] = [',k4,', 'r1 r2 r3,k4,', 'r1 r2 r3,,k4']
  expect(seen).toEqual([filled, shifted, filled, bare, filled, shifted])
})

test('a shift that is refused takes nothing back', () => {
  const run = played(roundWith({ dice: 'r3', attack: 'r1:3 b1:3 r1:2' }), 'r3>0')
  expect(viewOf(run).shifts).toEqual([{ shift: 0, to: 2 }])
  expect(apply(run, { shift: 0, to: 1 }, SEED)).toMatchObject({ code: 'wrong-colour' })
})

test('their lines play the same game for a reader that drops `joined`', () => {
  const start = roundWith({ dice: 'r1 r2 r3 k4', attack: 'r3:6 b1:4 g1:4' })
  let [run, plain] = [start, start]
  for (const move of [{ place: 3, on: 1 }, { fill: 0 }, { shift: 3, to: 2 }, undo, undo, redo]) {
    const { state, earlier = [], entry } = valueOf(apply(run, move, SEED))
    for (const { joined, ...line } of [...earlier, entry])
      plain = valueOf(replay(plain, line)).state
    run = state
    expect(diceOn(plain)).toEqual(diceOn(run))
  }
})

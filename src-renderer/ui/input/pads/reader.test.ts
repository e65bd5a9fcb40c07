import { expect, test } from 'vitest'
import { BUTTONS, markOf } from './buttons'
import { PadReader } from './reader'

/** The presses in some readings a tenth of a second apart. Each gives buttons' levels, and the stick. */
function pressesIn(...readings) {
  const reader = new PadReader()
  return readings.flatMap(({ x = 0, y = 0, ...levels }, tick) => {
    const buttons = BUTTONS.map((name) => ({ value: levels[name] ?? 0, pressed: levels[name] > 0 }))
    return reader.read({ buttons, axes: [x, y, 0, 0] }, 100 * tick)
  })
}

const held = (reading, ticks = 50) => Array(ticks).fill(reading)

test('the buttons are where the standard mapping puts them', () => {
  const names = [0, 1, 2, 3, 4, 7, 8, 9, 12, 13, 14, 15].map((place) => BUTTONS[place])
  expect(names.join(' ')).toBe('A B X Y LB RT Select Start Up Down Left Right')
})

test('a held button is one press, and counts again once let go', () => {
  expect(pressesIn({}, ...held({ A: 1 }), {}, { A: 1 })).toEqual(['A', 'A'])
})

test('whatever is down when a pad is first seen does nothing', () => {
  expect(pressesIn(...held({ A: 1, Down: 1, x: 1 }), {}, { B: 1 })).toEqual(['B'])
})

test('a trembling trigger is one press', () => {
  const levels = [0, 0.2, 0.7, 0.55, 0.7, 0.45, 0.9, 0]
  expect(pressesIn(...levels.map((LT) => ({ LT })))).toEqual(['LT'])
})

test('a drifting stick does nothing, and a leaning one takes one step', () => {
  expect(pressesIn({}, ...held({ x: 0.35, y: -0.3 }))).toEqual([])
  const wobble = [{ x: 0.7 }, { x: 0.5 }, { x: 0.7 }, { x: 0.5, y: 0.8 }]
  expect(pressesIn({}, ...wobble, ...held({ x: 1 }), {}, { y: -1 })).toEqual(['Right', 'Up'])
})

test('a stick that rests off centre still steers', () => {
  const rest = { x: 0.38 }
  expect(pressesIn(rest, { y: 1 }, rest, { y: 1 })).toEqual(['Down', 'Down'])
})

test('a held D-pad repeats after a while, until another button is pressed', () => {
  expect(pressesIn({}, ...held({ Down: 1 }, 4))).toEqual(['Down'])
  expect(pressesIn({}, ...held({ Down: 1 }, 5))).toEqual(['Down', 'Down'])
  expect(pressesIn({}, { Down: 1 }, ...held({ Down: 1, A: 1 }))).toEqual(['Down', 'A'])
})

test.each([
  ['Xbox 360 Controller (XInput STANDARD GAMEPAD)', 'A LB'],
  ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', '✕ L1'],
  ['Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)', 'B L'],
])('%s has its own marks', (id, marks) => {
  expect(`${markOf('A', { id })} ${markOf('LB', { id })}`).toBe(marks)
})

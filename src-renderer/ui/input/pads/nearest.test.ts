import { expect, test } from 'vitest'
import { nearest } from './nearest'

const box = (left, top, width, height) => ({ left, top, right: left + width, bottom: top + height })

const SCREEN = {
  menu: box(500, 0, 60, 20),
  rectangle: box(100, 60, 200, 100),
  die: box(110, 120, 30, 30),
  first: box(0, 200, 100, 80),
  second: box(110, 195, 100, 80),
  far: box(600, 200, 100, 80),
  foot: box(0, 400, 100, 20),
}

test.each([
  ['first', 'Right', 'second'],
  ['second', 'Right', 'far'],
  ['first', 'Left', undefined],
  ['second', 'Down', 'foot'],
  ['first', 'Up', 'rectangle'],
  ['rectangle', 'Down', 'die'],
  ['die', 'Down', 'second'],
  ['far', 'Up', 'menu'],
  ['menu', 'Up', undefined],
])('from %s, %s leads to %s', (from, way, to) => {
  const others = Object.keys(SCREEN).filter((name) => name !== from)
  const boxes = others.map((name) => SCREEN[name])
  expect(others[nearest(SCREEN[from], way, boxes)]).toBe(to)
})

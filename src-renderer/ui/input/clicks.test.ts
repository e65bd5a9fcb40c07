// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test } from 'vitest'
import { ignoreSecondClicks } from './clicks'

let listening, heard
beforeEach(() => {
  heard = []
  listening = new AbortController()
  ignoreSecondClicks(listening.signal)
})
afterEach(() => listening.abort())

/** A button ten wide, and a function that clicks its middle. */
function button(name, left, attribute?) {
  const element = document.body.appendChild(document.createElement('button'))
  if (attribute) element.setAttribute(attribute, '')
  element.getBoundingClientRect = () => new DOMRect(left, 0, 10, 10)
  element.onclick = () => heard.push(name)
  return (detail) =>
    element.dispatchEvent(
      new MouseEvent('click', { detail, clientX: left + 5, clientY: 5, bubbles: true }),
    )
}

test('a double or triple click acts once, and a later click acts again', () => {
  ;[1, 2, 3, 1].forEach(button('import', 0))
  expect(heard).toEqual(['import', 'import'])
})

test('it does not reach what has come to stand in the same place', () => {
  button('void it', 0)(1)
  button('go ahead', 2)(2)
  expect(heard).toEqual(['void it'])
})

test('nor does it give that the focus', () => {
  const takesFocus = (detail) =>
    document.body.lastChild.dispatchEvent(
      new MouseEvent('mousedown', {
        detail,
        clientX: 7,
        clientY: 5,
        bubbles: true,
        cancelable: true,
      }),
    )
  button('take the relic', 0)(1)
  expect(takesFocus(2)).toBe(true)
  button('leave this one behind', 2)
  expect([2, 1].map(takesFocus)).toEqual([false, true])
})

test('a quick click on a neighbour counts', () => {
  button('five', 0)(1)
  button('six', 12)(2)
  expect(heard).toEqual(['five', 'six'])
})

test('a control that repeats takes every click', () => {
  ;[1, 2, 3].forEach(button('undo', 0, 'data-repeats'))
  expect(heard).toHaveLength(3)
})

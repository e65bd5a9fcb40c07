// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { effectScope } from 'vue'
import { action, control, nth } from './actions'
import { shieldComposing } from './composing'
import { listenForKeys, useAction } from './keys'
import { shortcutOf } from './layouts'

let listening
beforeEach(() => {
  listening = new AbortController()
  shieldComposing(listening.signal)
  listenForKeys(listening.signal)
})
afterEach(() => {
  listening.abort()
  document.body.replaceChildren()
})

const add = (tag, parent = document.body) => parent.appendChild(document.createElement(tag))

function button(own, parent?) {
  const element = add('button', parent)
  for (const [name, value] of Object.entries(control(own)))
    if (value) element.setAttribute(name, value)
  return (element.onclick = vi.fn())
}

function press(key, more = {}, target = document.body, type = 'keydown') {
  const event = new KeyboardEvent(type, { key, bubbles: true, cancelable: true, ...more })
  target.dispatchEvent(event)
  return event
}

test.each([
  ['English', { key: 'q', code: 'KeyQ' }, 'Q'],
  ['English', { key: '?', code: 'Slash', shiftKey: true }, '?'],
  ['English', { key: '!', code: 'Digit1', shiftKey: true }, '!'],
  ['English', { key: 'Z', code: 'KeyZ', metaKey: true, shiftKey: true }, 'Control+Y'],
  ['English', { key: 'e', code: 'KeyE', ctrlKey: true }, undefined],
  ['English', { key: 'e', code: 'KeyE', altKey: true }, undefined],
  ['Russian', { key: 'й', code: 'KeyQ' }, 'Q'],
  ['Russian', { key: 'я', code: 'KeyZ', ctrlKey: true }, 'Control+Z'],
  ['Russian', { key: '?', code: 'Digit7', shiftKey: true }, '?'],
  ['Arabic', { key: 'لا', code: 'KeyB' }, 'B'],
  ['Greek', { key: ';', code: 'KeyQ', keyCode: 81 }, 'Q'],
  ['Dvorak', { key: "'", code: 'KeyQ', keyCode: 222 }, "'"],
  ['AZERTY', { key: '&', code: 'Digit1' }, '1'],
  ['AZERTY', { key: 'é', code: 'Digit2' }, '2'],
  ['AZERTY', { key: '2', code: 'Digit2', shiftKey: true }, '2'],
  ['AZERTY', { key: 'a', code: 'KeyQ' }, 'A'],
  ['AZERTY', { key: 'z', code: 'KeyW', ctrlKey: true }, 'Control+Z'],
  ['AZERTY', { key: '?', code: 'KeyM', shiftKey: true }, '?'],
])('on a %s keyboard, %j is %s', (_, event, shortcut) => expect(shortcutOf(event)).toBe(shortcut))

test('a key clicks its control, and a held one repeats only if the action does', () => {
  const end = button(action('E', 'End'))
  const undo = button(action('U Control+Z', 'Undo', { repeats: true }))
  for (const key of 'eu') for (const repeat of [false, true]) press(key, { repeat })
  press('z', { ctrlKey: true })
  expect([end, undo].map(({ mock }) => mock.calls.length)).toEqual([1, 3])
})

test('a run of taps on one key makes one lasting choice, and a pause or another key makes the next', () => {
  const choices = action('1 2', 'Choose', { lasting: true })
  const taken = []
  for (const index of [0, 1]) button(nth(choices, index)).mockImplementation(() => taken.push(now))
  let now
  for (const [key, at] of [
    ['1', 0],
    ['1', 200],
    ['1', 400],
    ['1', 900],
    ['2', 950],
  ]) {
    const tap = new KeyboardEvent('keydown', { key, bubbles: true })
    document.body.dispatchEvent(Object.defineProperty(tap, 'timeStamp', { value: (now = at) }))
  }
  expect(taken).toEqual([0, 900, 950])
})

test('a row of controls takes the keys in order, until they run out', () => {
  const row = [0, 1, 2].map((index) => button(nth(action('Q W', 'Shots'), index)))
  press('w')
  expect(row.map(({ mock }) => mock.calls.length)).toEqual([0, 1, 0])
})

test('a field keeps its letters, and a dialog keeps keys from the page', () => {
  const behind = button(action('E', 'End'))
  press('e', {}, add('input'))
  const dialog = Object.assign(add('dialog'), { open: true })
  const within = button(action('E', 'Export'), dialog)
  press('e')
  expect([behind, within].map(({ mock }) => mock.calls.length)).toEqual([0, 1])
})

test('an action with no control goes first, while it applies and its component lives', () => {
  const menu = button(action('Escape', 'Menu'))
  const putDown = vi.fn()
  const scope = effectScope()
  let holding = true
  scope.run(() => useAction(action('Escape', 'Put down'), putDown, () => holding))
  press('Escape')
  holding = false
  press('Escape')
  holding = true
  scope.stop()
  press('Escape')
  expect(putDown.mock.calls).toEqual([['Escape']])
  expect(menu).toHaveBeenCalledTimes(2)
})

test.each(['Enter', 'Escape'])('the %s that ends composing is heard by nothing', (key) => {
  const field = add('input')
  const heard = (field.onkeydown = field.onkeyup = vi.fn())
  expect(press(key, { isComposing: true }, field).defaultPrevented).toBe(true)
  press(key, {}, field, 'keyup')
  expect(heard).not.toHaveBeenCalled()
  press(key, {}, field)
  press(key, {}, field, 'keyup')
  expect(heard).toHaveBeenCalledTimes(2)
})

test('Enter presses what cannot be undone only straight after Tab has reached it', () => {
  const form = add('form')
  const field = add('input', form)
  const send = Object.assign(add('button', form), { type: 'submit' })
  const goesAhead = (target) => !press('Enter', {}, target).defaultPrevented

  press('Tab')
  expect([goesAhead(send), goesAhead(field)]).toEqual([true, true])
  // The answer to that was a warning, and the same button now overrides it.
  send.className = 'danger'
  expect([goesAhead(send), goesAhead(field)]).toEqual([false, false])
  press('Tab')
  expect(goesAhead(field)).toBe(false)
  press('Tab')
  expect(goesAhead(send)).toBe(true)
})

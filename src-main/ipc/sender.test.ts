import { expect, test } from 'vitest'
import { isOwnPage } from './sender'

const PAGE = 'app://dice-club/index.html'

test.each([
  [{ url: `${PAGE}#/game/3`, parent: null }, true],
  [{ url: PAGE, parent: {} }, false],
  [{ url: 'app://dice-club.example/index.html', parent: null }, false],
  [{ url: 'https://dice-club/index.html', parent: null }, false],
  [{ url: 'data:text/html,app://dice-club/', parent: null }, false],
  [{ url: '', parent: null }, false],
  [null, false],
])('%j may call: %s', (frame, allowed) => {
  expect(isOwnPage(frame, PAGE)).toBe(allowed)
})

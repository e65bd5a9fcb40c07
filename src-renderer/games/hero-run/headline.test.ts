import { expect, test } from 'vitest'
import { runHeadline } from './headline'

const NAMES = ['Ann', 'Bo', 'Cy']

// A star marks a runner who gave up.
test.each([
  ['1', 'Ann'],
  ['2 1', 'Bo beat Ann'],
  ['3 1 2', 'Bo beat Cy and Ann'],
  ['1 1', 'Ann and Bo tied'],
  ['2* 1', 'Bo won; Ann gave up'],
  ['3* 1 2', 'Bo beat Cy; Ann gave up'],
  ['1* 2*', 'Ann and Bo gave up'],
])('places %s read as "%s"', (places, headline) => {
  const seats = places.split(' ').map((place, seat) => ({
    name: NAMES[seat],
    place: parseInt(place),
    gaveUp: place.endsWith('*'),
  }))
  expect(runHeadline({ seats, over: true })).toBe(headline)
})

import { expect, test } from 'vitest'
import { isCramped, placeIn, placeOn } from './place'

const LAPTOP = { x: 0, y: 25, width: 1366, height: 743 }
const MONITOR = { x: -2560, y: 0, width: 2560, height: 1440 }
const onMonitor = { x: -2000, y: 100, width: 1900, height: 1200 }

test('a window goes back to a screen that is still there', () => {
  expect(placeOn([LAPTOP, MONITOR], onMonitor)).toEqual(onMonitor)
})

test.each([
  ['whose screen has gone', onMonitor, { width: 1350, height: 679 }],
  [
    'with only a sliver showing',
    { x: 1300, y: 50, width: 1024, height: 640 },
    { width: 1024, height: 640 },
  ],
  [
    'with its title bar out of reach',
    { x: 0, y: -400, width: 1024, height: 640 },
    { width: 1024, height: 640 },
  ],
  ['that is new', undefined, { width: 1280, height: 679 }],
])('a window %s is centred, at a size that fits', (_, before, size) => {
  expect(placeOn([LAPTOP], before)).toEqual(size)
})

test('a small laptop holds the window, frame and all', () => {
  expect(placeOn([{ x: 0, y: 0, width: 910, height: 480 }])).toEqual({ width: 894, height: 416 })
})

test('a new window is maximized where its usual size might run under a bar', () => {
  const screens = [LAPTOP, { width: 1440, height: 900 }, { width: 1080, height: 1920 }, MONITOR]
  expect(screens.map(isCramped)).toEqual([true, true, true, false])
})

test.each([undefined, null, 7, [], { ...onMonitor, x: '1' }, { ...onMonitor, width: 1.5 }])(
  'a note of %j is no place',
  (note) => expect(placeIn(note)).toBeUndefined(),
)

import { expect, test } from 'vitest'
import { fairnessOf } from '../../src-main/rules/fairness'
import { byLuck, verdictOn } from './luck'

const player = (name, ...faces) => ({ name, playerId: 1, dice: [fairnessOf(faces)] })

test('a small edge over many rolls is luckier than a large one over few', () => {
  // A d6's standard error is 1.71 / √rolls: these are 5.9, 1.5, 0, -1.2 and -3.3 of them from par.
  const rows = byLuck([
    player('Par', 5, 5, 5, 5, 5, 5),
    player('One six', 0, 0, 0, 0, 0, 1),
    player('Five ones', 5, 0, 0, 0, 0, 0),
    player('Steady', 0, 0, 0, 400, 0, 0),
    player('Two twos', 0, 2, 0, 0, 0, 0),
  ])
  expect(rows.map((row) => [row.name, verdictOn(row)])).toEqual([
    ['Steady', 'Lucky'],
    ['One six', 'A little lucky'],
    ['Par', 'About average'],
    ['Two twos', 'A little unlucky'],
    ['Five ones', 'Unlucky'],
  ])
})

import { expect, test } from 'vitest'
import { effectText, totalsOf } from './amounts'

const did = (id, amounts) => ({
  id,
  name: id,
  pips: 0,
  score: 0,
  damage: 0,
  heal: 0,
  dice: 0,
  ...amounts,
})

test('all that a trait or relic does in a round is summed, and what cancels out is left out', () => {
  const totals = totalsOf({
    rectangles: [
      { effects: [did('Melt', { pips: -5 }), did('Eclipse', { pips: 3 })] },
      { effects: [did('Melt', { pips: -5 }), did('Eclipse', { pips: -3 })] },
    ],
    effects: [
      did('Quilt', { damage: -2 }),
      did('Mask', { score: 1, damage: 4 }),
      did('Nest', { dice: 1 }),
    ],
  })
  expect(totals.map(effectText)).toEqual([
    'Melt: −10 pips',
    'Quilt: 2 blocked',
    'Mask: +1 point, 4 damage',
    'Nest: 1 die',
  ])
})

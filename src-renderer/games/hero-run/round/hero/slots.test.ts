import { expect, test } from 'vitest'
import { slotted } from './slots'

test.each([
  ['a fresh well fills from the top', [], [4, 5], [4, 5, null]],
  ['a played die leaves a gap', [4, 5, 6], [5, 6], [null, 5, 6]],
  ['a newcomer takes the first gap', [null, 5, null], [5, 9], [9, 5, null]],
  ['a full well grows', [4, 5, 6], [9, 4, 5, 6], [4, 5, 6, 9]],
])('%s', (_, before, ids, after) => expect(slotted(before, ids, 3)).toEqual(after))

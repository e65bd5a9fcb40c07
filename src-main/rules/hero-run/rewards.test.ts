import { expect, test } from 'vitest'
import { isUseful, offerOf, withReward } from './rewards'

const kit = {
  dice: { red: 2, blue: 3, green: 4, yellow: 1, black: 0 },
  storage: { red: 4, blue: 4, green: 4, yellow: 4, black: 1 },
  health: 20,
  maxHealth: 30,
  healing: 7,
  relics: [],
}
const dice = (...colours) => ({ kind: 'dice', colours })

test.each([
  [dice('red', 'red'), { dice: { red: 4 } }, false],
  [dice('red', 'yellow'), { dice: { red: 3, yellow: 2 } }, false],
  [dice('blue', 'blue'), { dice: { blue: 4 } }, true],
  [dice('red', 'green'), { dice: { red: 3, green: 4 } }, true],
  [{ kind: 'black' }, { dice: { black: 1 } }, false],
  [{ kind: 'space', colour: 'black' }, { storage: { black: 2 }, dice: kit.dice }, false],
  [{ kind: 'health' }, { health: 27 }, false],
])('%j gives %j', (reward, result, partly) => {
  expect(withReward(kit, reward)).toMatchObject(result)
  expect(offerOf(kit, reward).partly).toBe(partly)
})

test('health stops at the maximum, and the offer says so', () => {
  expect(offerOf({ ...kit, health: 28 }, { kind: 'health' })).toMatchObject({
    changes: [{ of: 'health', before: 28, after: 30 }],
    partly: true,
  })
})

test('a reward that would change nothing is useless', () => {
  expect(isUseful({ ...kit, health: 30 }, { kind: 'health' })).toBe(false)
  expect(isUseful(kit, dice('green', 'green'))).toBe(false)
  expect(isUseful(withReward(kit, { kind: 'black' }), { kind: 'black' })).toBe(false)
})

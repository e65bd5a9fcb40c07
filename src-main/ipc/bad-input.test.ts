import fc from 'fast-check'
import { expect, test } from 'vitest'
import { contract } from '#shared/contract'
import { openClub } from '../testing/club'
import { junk } from '../testing/inputs'

const LONG = '6-4 '.repeat(3000)
const GUEST = { who: { kind: 'guest' }, hero: 'bea' }

test.each([
  [
    'readScore',
    { event: 1, of: { fixture: 0 }, winner: 1, score: LONG },
    'That score is far too long',
  ],
  ['renamePlayer', { player: 1, name: LONG }, 'That name is far too long'],
  ['addPlayers', { names: ['Ann', LONG] }, 'That name is far too long'],
  ['startRun', { seats: [GUEST], seed: LONG }, 'That seed is far too long'],
  ['addPlayers', { names: Array(1001).fill('Ann') }, 'That list is too long: the most is 1,000'],
  ['saveSettings', { volume: 101 }, 'That number is too large: the most is 100'],
  ['saveSettings', { volume: -1 }, 'That number is too small: the least is 0'],
  ['saveSettings', { volume: 0.5 }, 'That must be a whole number'],
  ['saveSettings', { volume: '' }, 'That must be a whole number'],
  ['history', { from: '0026-05-13' }, 'That must be a real date, from 1970 on'],
  ['history', { to: '20266-05-13' }, 'That must be a real date, from 1970 on'],
])('%s refuses a slip in plain words (%#)', async (name, input, message) => {
  expect(await openClub().refused('malformed', name, input)).toBe(message)
})

test("no call answers in a schema's words, which are kept for its programmer", async () => {
  const club = openClub()
  for (const name of Object.keys(contract)) {
    for (const stray of fc.sample(junk, 5)) {
      expect(await club.attempt(name, { stray })).toMatchObject({
        message: expect.stringMatching(/^(That|Dice Club) [a-z ,:\d]+$/),
        detail: expect.stringMatching(/\w/),
      })
    }
  }
})

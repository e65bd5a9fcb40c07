import { expect, test } from 'vitest'
import { openClub } from '../testing/club'
import { dropOf, record } from '../testing/files'

const HERO = { id: 'bea', name: 'Bea', dice: {}, storage: {}, health: 9 }
const run = (move, hero = {}) => ({
  version: 2,
  game: 'hero-run',
  setup: { players: ['Ann'], heroes: [{ ...HERO, ...hero }] },
  moves: [move],
})
const offering = (...offers) => run({ end: true, offers })
const match = (extra) => record(['Ann', 'Bo'], extra)

test.each([
  [
    offering({ kind: 'relic', relic: { id: 'teapot' } }),
    'record 1, move 1: "offers.0.relic.id" is "teapot", which this Dice Club does not know',
  ],
  [
    offering({ kind: 'gold' }),
    'record 1, move 1: "offers.0.kind" is "gold", which this Dice Club does not know',
  ],
  [offering({}), 'record 1, move 1: "offers.0.kind" is missing'],
  [
    offering(...Array(11).fill({ kind: 'black' })),
    'record 1, move 1: "offers" must have at most 10 entries',
  ],
  [run({ bucket: [1] }), 'record 1, move 1: "bucket" must have at least 2 entries'],
  [run({ place: 1e99, on: 0 }), 'record 1, move 1: "place" is too large'],
  [run({}, { name: '' }), 'record 1: "setup.heroes.0.name" is empty'],
  [run({}, { health: 0 }), 'record 1: "setup.heroes.0.health" must be at least 1, not 0'],
  [match({ seed: 'A'.repeat(101) }), 'record 1: "seed" must have at most 100 characters'],
  [
    match({ daily: '13/05/2026' }),
    'record 1: "daily" must be a date such as 2026-05-31, not "13/05/2026"',
  ],
  [match({ id: true }), 'record 1: "id" cannot be true'],
])("a file's wrong field is named in plain words (%#)", async (file, message) => {
  expect(await openClub().refused('bad-file', 'openFiles', dropOf(file))).toBe(message)
})

import { createHash } from 'node:crypto'
import { expect, test, vi } from 'vitest'
import { careless } from '../simulated/adventurers'
import { habitual } from '../simulated/habits'
import { playOut } from '../simulated/play-out'
import { par } from '../solver'
import { adventureSetup, sturdySetup } from '../testing/rounds'

// A released edition must not hang on the lists that new content is added to, so here they are
// back to front.
const { reversed } = vi.hoisted(() => ({
  reversed: async (original) =>
    Object.fromEntries(
      Object.entries(await original()).map(([name, value]) => [
        name,
        name.endsWith('_IDS') ? value.toReversed() : value,
      ]),
    ),
}))
vi.mock('#shared/hero-run/content', reversed)
vi.mock('#shared/hero-run/types', reversed)

const HEROES = ['bramble', 'pip', 'ember', 'marlow', 'sorrel', 'bea', 'nox', 'tock']

const withoutWords = (key, value) =>
  key === 'name'
    ? undefined
    : value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort())
      : value

/** Makes for one kind of place, by the seed, and takes the first thing on offer. */
const wanderer = (seed) => {
  const liked = ['fierce', 'encounter', 'pedlar', 'forge', 'camp'][seed % 5]
  const route = habitual({ likes: { [liked]: 1 } })
  return (run) => (run.phase === 'fork' && run.setup.edition ? route(run) : careless(run))
}

// A failure here means that stored runs would go on differently. Mend the change, not the digest.
test.each([
  [1, 'cf6f56c0763011a5'],
  [2, '22a14c4841b4396e'],
])('edition %i deals and scores 40 seeds as it did when it was released', (edition, digest) => {
  const hash = createHash('sha256')
  for (let seed = 0; seed < 40; seed++) {
    const setup = sturdySetup([HEROES[seed % 8]], { edition, rank: 1 + (Math.floor(seed / 8) % 5) })
    const run = playOut(setup, `${seed}`, wanderer(seed), ({ entry }) =>
      hash.update(JSON.stringify(entry, withoutWords)),
    )
    expect(run.seats[0].status).toBe('won')
    hash.update(`${run.seats[0].score}`)
  }
  expect(hash.digest('hex').slice(0, 16)).toBe(digest)
})

test.each([
  [1, [709, 649, 1690]],
  [2, [731, 503, 1162]],
])('par in edition %i is what it was when it was released', (edition, scores) => {
  const pars = [0, 1, 2].map((at) =>
    par(adventureSetup([HEROES[at]], { edition, rank: at + 1 }), `SEED-${at}`),
  )
  expect(pars.map(({ score }) => score)).toEqual(scores)
})

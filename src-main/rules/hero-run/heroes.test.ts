import { expect, test } from 'vitest'
import { COLOURS, HERO_IDS, VILLAIN_IDS } from '#shared/hero-run/types'
import { HEROES, heroOf } from './heroes'
import { runSetup } from './record'
import { setupOf } from './testing/runs'
import { VILLAINS } from './villains'

test('every id has its hero or villain', () => {
  expect(HEROES.map(({ id }) => id)).toEqual(HERO_IDS)
  expect(VILLAINS.map(({ id }) => id)).toEqual(VILLAIN_IDS)
})

test.each(HERO_IDS)('%s rolls 1 to 3 of each colour, and can be saved', (id) => {
  const setup = setupOf([heroOf(id)])
  for (const colour of COLOURS) expect([1, 2, 3]).toContain(heroOf(id).dice[colour])
  expect(runSetup.parse(setup)).toEqual(setup)
})

test('the witch and the owl start with black dice', () => {
  expect(HEROES.filter(({ dice }) => dice.black > 0).map(({ id }) => id)).toEqual(['nox', 'tock'])
})

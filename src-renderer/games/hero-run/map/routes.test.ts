import { expect, test } from 'vitest'
import { chartOf, routesThrough } from './routes'

const place = (name, state, next = []) => ({ name, state, next })
const { columns, links, here } = chartOf({
  steps: [
    [place('a', 'visited', [0, 1]), place('b', 'closed', [1, 2])],
    [place('c', 'open', [0]), place('d', 'open', [0, 1]), place('e', 'closed', [1])],
    [place('f', 'ahead'), place('g', 'ahead')],
  ],
})
const names = (some) =>
  [...some].map(({ from, to }) => `${from.place?.name ?? '^'}${to.place?.name ?? '$'}`).sort()

test('a trail is open only from where the hero stands', () => {
  const those = (state) => names(links.filter((link) => link.state === state))
  expect(here.place.name).toBe('a')
  expect(those('visited')).toEqual(['^a'])
  expect(those('open')).toEqual(['ac', 'ad'])
  expect(those('closed')).toEqual(['^b', 'bd', 'be', 'eg'])
})

test('a place lights the routes that can still go through it', () => {
  expect(names(routesThrough(columns[2][1], links))).toEqual(['ad', 'dg', 'g$'])
  expect(names(routesThrough(columns[1][1], links))).toEqual(['ad', 'df', 'dg', 'f$', 'g$'])
  expect(names(routesThrough(columns[1][2], links))).toEqual([])
})

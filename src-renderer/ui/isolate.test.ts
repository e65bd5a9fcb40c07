import { expect, test } from 'vitest'
import { isolate } from './isolate'

test.each([
  ['Ann beat Émile 6-1', 'Ann beat Émile 6-1'],
  ['Ann beat علي 6-1', 'Ann beat [علي] 6-1'],
  ['عبد الله & דן beat Bo', '[عبد الله] & [דן] beat Bo'],
  ['דן, علي. 3 points', '[דן], [علي]. 3 points'],
  ['בן-דוד… serves', '[בן-דוד…] serves'],
  ['בן…דוד serves', '[בן…דוד] serves'],
  ['Bo\u200f 6-1', 'Bo[\u200f] 6-1'],
])('%s', (text, marked) => {
  expect(isolate(text)).toBe(marked.replaceAll('[', '\u2067').replaceAll(']', '\u2069'))
})

test('a name that ends one sentence is kept apart from a name that begins the next', () => {
  expect(isolate('Point to דן. علي serves')).toBe('Point to \u2067דן\u2069. \u2067علي\u2069 serves')
})

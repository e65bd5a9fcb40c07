import fc from 'fast-check'
import { expect, test } from 'vitest'
import { itemsIn } from './json'

function read(text) {
  const items = itemsIn(Buffer.from(text))
  return Array.from({ length: items.length }, (_, index) => items.at(index))
}

const tricky = fc.string({ unit: fc.constantFrom(...'"\\,[]{}é 漢') })
const list = fc.array(fc.oneof(fc.jsonValue(), tricky, fc.dictionary(tricky, tricky)))

test('a list read an item at a time is the list read whole', () => {
  fc.assert(
    fc.property(list, fc.nat(2), fc.constantFrom('', '\ufeff', ' \r\n'), (items, indent, start) => {
      const text = JSON.stringify(items, null, indent)
      expect(read(`${start}${text}\n`)).toEqual(JSON.parse(text))
    }),
  )
})

test.each([
  ['[1,\n2,]', 'a comma too many before the bracket at line 2, column 3'],
  ['[1,\n/* a, b */ 2]', 'a comment at line 2, column 1'],
  ['[1,,2]', 'goes wrong at line 1, column 4'],
  ['[1,{]},2]', 'goes wrong at line 1, column 5'],
  ['[1,2}', 'goes wrong at line 1, column 5'],
  ['[1,2] [3,4]', 'goes wrong at line 1, column 7'],
  ['[1,2,"]', 'cut short'],
])('%j is refused, with the place in the file', (text, cause) => {
  expect(() => read(text)).toThrow(cause)
})

import { expect, test } from 'vitest'
import { likeNames } from '#shared/like-names'
import { nameKey } from '#shared/names'
import { LEVELS } from '#shared/tennis/coach'
import { offersFor } from './offers'

function offers(typed, names, { levels = [], elsewhere = [], retired = [] } = {}) {
  const club = [...names, ...elsewhere, ...retired].map((name) => ({
    name,
    retired: retired.includes(name),
  }))
  const called = (name) => club.find((one) => nameKey(one.name) === nameKey(name))
  return offersFor(typed, { names, levels, called, like: likeNames(club) }).map(({ text, note }) =>
    note ? `${text}: ${note}` : text,
  )
}

test('a new name that is like a known one is the second line, however many it is like', () => {
  expect(offers('Raj', ['Rajesh', 'Rajiv', 'Suraj', 'Bo'])).toEqual([
    'Rajesh',
    'Raj: New player',
    'Rajiv',
    'Suraj',
  ])
  expect(offers('zoe', ['Zoë'])).toEqual(['Zoë', 'zoe: New player'])
})

test('any other name is the first line', () => {
  expect(offers('Ann', ['Joanna'])).toEqual(['Ann: New player', 'Joanna'])
  expect(offers(' zoe ', ['Zoë', 'Zoe'])).toEqual(['Zoe', 'Zoë'])
})

test('someone who cannot take the seat is not made again', () => {
  expect(offers('Raj', [], { elsewhere: ['Rajesh'] })[0]).toBe('Rajesh: Already in')
  expect(offers('Raj', [], { retired: ['Rajesh'] })[0]).toBe('Rajesh: Retired')
  expect(offers('Raj', ['Rajiv'], { elsewhere: ['Rajesh'] })[0]).toBe('Rajiv')
})

test("a computer's name means the computer, unless a player has it", () => {
  const levels = LEVELS
  expect(offers('club pro', [], { levels })).toEqual(['Club Pro (computer)'])
  expect(offers('Rookie', ['Rookie'], { levels })).toEqual(['Rookie', 'Rookie (computer)'])
  expect(offers('Rookie (computer)', ['Rookie'], { levels })[0]).toBe('Rookie (computer)')
  expect(offers('Rookie', [], { levels, retired: ['Rookie'] })[0]).toBe('Rookie (computer)')
  expect(offers('Reg', [], { levels })).toEqual(['Reg: New player', 'Regular (computer)'])
})

test('a computer that cannot sit, or a list, becomes a player only on purpose', () => {
  expect(offers('Rookie', [], { levels: ['champion'] })).toEqual([
    'Rookie: This computer cannot play here',
    'Rookie: New player',
  ])
  expect(offers('Al, Bea, Cy', [])[0]).toBe('Al, Bea, Cy: Several names')
  expect(offers('Tom & Jerry', ['Tom & Jerry'])).toEqual(['Tom & Jerry'])
})

import { expect, test } from 'vitest'
import { changesIn } from './choices'

test('an upgrade marks only the numbers that it changes', () => {
  expect(changesIn('Adds 90% a block, up to 6.', 'Adds 75% a block, up to 6.')).toEqual([
    { text: 'Adds ' },
    { text: '90%', was: '75%' },
    { text: ' a block, up to ' },
    { text: '6' },
    { text: '.' },
  ])
})

test('a rule in other words has no numbers to set side by side', () => {
  expect(changesIn('Any die counts 2 more.', 'A six counts 2 more.')).toEqual([])
  expect(changesIn('Heals 2, and scores 5.', 'Heals 2.')).toEqual([])
})

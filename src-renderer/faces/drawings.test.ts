import { expect, test } from 'vitest'
import { FACES } from '#shared/looks'
import { SHIRT_COLOURS } from './drawings'
import { seatPaints } from './paints'

const ART = import.meta.glob(['../art/face-parts.svg', '../art/faces/*.svg'], {
  eager: true,
  import: 'default',
  query: '?raw',
})
const groupsIn = (file) => [...ART[`../art/${file}`].matchAll(/<g id="(.+?)"/g)].map(([, id]) => id)

test('every face has a drawing in layers, and every drawing a face', () => {
  expect(Object.keys(ART)).toHaveLength(FACES.length + 1)
  for (const id of FACES)
    expect(groupsIn(`faces/${id}.svg`).join(' '), id).toMatch(/^head calm( front)?$/)
})

test.each(['cheering', 'hurt', 'glum'])('%s has its shared parts', (mood) => {
  expect(groupsIn('face-parts.svg')).toEqual(
    expect.arrayContaining([mood, `${mood}-eye`, `${mood}-mouth`]),
  )
})

test('a seat is painted as its shirt, or in a spare colour if an earlier seat wears that', () => {
  const seats = ['red', 'red', 'blue', 'red'].map((shirt) => ({ look: { shirt } }))
  const { red, yellow, blue, purple } = SHIRT_COLOURS
  expect(Object.values(seatPaints(seats))).toEqual([red, yellow, blue, purple])
})

// @vitest-environment happy-dom
import { expect, test } from 'vitest'
import { drawingOf, withOwnIds } from './pictures'

const FILES = import.meta.glob('./**/*.svg', { eager: true, import: 'default', query: '?raw' })

const NAMES = Object.entries(FILES).flatMap(([path, svg]) => {
  const file = path.slice(2, -4)
  const moods = [...svg.matchAll(/<view id="(\w+)"/g)].map(([, mood]) => `${file}#${mood}`)
  return [file, ...moods]
})

test('every picture and mood holds all that it refers to, under ids of its own', () => {
  expect(NAMES).toContain('heroes/pip#hurt')
  for (const name of NAMES) {
    const markup = withOwnIds(drawingOf(name).markup, 'own')
    const ids = [...markup.matchAll(/ id="(.+?)"/g)].map(([, id]) => id)
    const used = [...markup.matchAll(/(?:href="|url\()#([\w-]+)/g)].map(([, id]) => id)
    expect(ids, name).toEqual(expect.arrayContaining(used))
    expect(
      ids.filter((id) => !id.startsWith('own-')),
      name,
    ).toEqual([])
    expect(markup, name).toMatch(/<(path|circle|rect)/)
    expect(markup, name).not.toMatch(/<(svg|view)/)
  }
})

test('a mood is the body under its own face, and no other', () => {
  const [body, calmFace, hurtFace] = ['id="body"', 'M53 87q9 5 17-2', 'M-7-5 6 1-7 5']
  const parts = (name) =>
    [body, calmFace, hurtFace].filter((part) => drawingOf(name).markup.includes(part))
  expect(parts('heroes/pip')).toEqual([body, calmFace])
  expect(parts('heroes/pip#hurt')).toEqual([body, hurtFace])
})

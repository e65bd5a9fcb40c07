import { relative } from 'node:path'
import { expect, test } from 'vitest'
import { requestIn } from './arguments'

test.each([
  ['dice-club', false, ''],
  ['dice-club --no-sandbox --user-data-dir=/x', false, ''],
  ['dice-club --no-sandbox replay a.json', false, 'replay a.json'],
  ['dice-club advise a.json --no-sandbox', false, 'advise a.json'],
  ['dice-club play', false, 'play'],
  ['dice-club missing.json', false, 'missing.json'],
  ['dice-club replay --help', false, '--help'],
  ['electron --inspect=0 /app --user-data-dir=/x', true, ''],
  ['electron /app replay a.json', true, 'replay a.json'],
])('%s', (line, fromSource, command) => {
  expect(requestIn(line.split(' '), fromSource).command.join(' ')).toBe(command)
})

test('files alone are to be opened, by their whole paths', () => {
  const file = import.meta.filename
  expect(requestIn(['dice-club', '--no-sandbox', relative('.', file), file])).toEqual({
    command: [],
    files: [file, file],
  })
  for (const word of ['replay', 'reply'])
    expect(requestIn(['dice-club', word, file])).toEqual({ command: [word, file], files: [] })
})

import { expect, test } from 'vitest'
import { commandIn } from './arguments'

test.each([
  ['dice-club', false, ''],
  ['dice-club --no-sandbox --user-data-dir=/x', false, ''],
  ['dice-club --no-sandbox replay a.json', false, 'replay a.json'],
  ['dice-club advise a.json --no-sandbox', false, 'advise a.json'],
  ['dice-club replay --help', false, '--help'],
  ['electron --inspect=0 /app --user-data-dir=/x', true, ''],
  ['electron /app replay a.json', true, 'replay a.json'],
])('%s', (line, fromSource, command) => {
  expect(commandIn(line.split(' '), fromSource).join(' ')).toBe(command)
})

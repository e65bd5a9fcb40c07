import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import { Linter } from 'eslint'
import { expect, test } from 'vitest'

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8')
const check = read('check-node.cjs')
const { engines, scripts } = JSON.parse(read('../../package.json'))

function runOn(node) {
  const outcome = {}
  runInNewContext(check, {
    process: { versions: { node }, exit: (status) => (outcome.status = status) },
    console: { error: (said) => (outcome.said = said) },
  })
  return outcome
}

test.each(['20.19.0', '20.20.2', '22.12.0', '23.0.0', '24.1.0'])('Node %s will do', (node) => {
  expect(runOn(node)).toEqual({})
})

test.each(['12.22.9', '18.20.4', '20.18.3', '21.7.3', '22.11.0'])('Node %s is refused', (node) => {
  const { status, said } = runOn(node)
  expect(status).toBe(1)
  for (const version of [node, ...engines.node.match(/[\d.]+/g)]) expect(said).toContain(version)
})

test('an old Node can parse the check, and every script loads it first', () => {
  expect(new Linter().verify(check, { languageOptions: { ecmaVersion: 2017 } })).toEqual([])
  const unchecked = Object.values(scripts).filter(
    (command) => /^node /.test(command) && !command.includes('-r ./scripts/setup/check-node.cjs'),
  )
  expect(unchecked).toEqual([])
})

import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { beforeAll, expect, test } from 'vitest'
import { bundled } from '../testing/bundle'
import { threadRunner } from './runner'
import { newStopSignal, raise } from './stop-signal'

let script

beforeAll(async () => {
  const { program, remove } = await bundled('failing-thread')
  script = program
  return remove
})

const newRunner = (path = script) => threadRunner(path, { idleMs: 50 })

test.each([
  ['tooDeepToRead', /deserialize|call stack/],
  ['uncloneable', /could not be cloned/],
  ['throwNull', /null/],
  ['exit', /stopped unexpectedly/],
  ['crash', /Crashed/],
  ['unknown', /not a function/],
])('a job that fails (%s) is answered, and the next one runs', async (job, words) => {
  const runner = newRunner()
  await expect(runner.run(job)).rejects.toThrow(words)
  expect(runner.busy).toBe(false)
  expect(await runner.run('echo', 7)).toBe(7)
})

test.each(['tooDeepToRead', 'exit', 'crash'])('%s answers the other jobs too', async (job) => {
  const runner = newRunner()
  const answers = await Promise.allSettled([runner.run('wait'), runner.run(job)])
  expect(answers.map(({ status }) => status)).toEqual(['rejected', 'rejected'])
})

test('input that cannot be sent, or a thread that cannot start, fails its job', async () => {
  const runner = newRunner()
  await expect(runner.run('echo', () => {})).rejects.toThrow('could not be cloned')
  expect(runner.busy).toBe(false)
  await expect(newRunner(join(script, 'missing.js')).run('echo')).rejects.toThrow('Cannot find')
})

test('a thread is kept between jobs, until it is done with', async () => {
  const runner = threadRunner(script, { idleMs: 60_000, graceMs: 0 })
  const first = await runner.run('threadId')
  await setTimeout(1)
  expect(await runner.run('threadId')).toBe(first)
  runner.cancel()
  await setTimeout(1)
  expect(await runner.run('threadId')).not.toBe(first)
  runner.cancel()
})

test('a signal stops a job that never yields, and no other', async () => {
  const [runner, stop] = [newRunner(), newStopSignal()]
  const spinning = runner.run('spin', stop, () => raise(stop))
  const next = runner.run('echo', 7)
  await expect(spinning).rejects.toMatchObject({ code: 'cancelled' })
  expect(await next).toBe(7)
})

// @vitest-environment happy-dom
import { createPinia, setActivePinia } from 'pinia'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { effectScope } from 'vue'
import { ok, refuse } from '#shared/result'
import { useAnswer } from './bridge'
import { changes } from './changes'
import { useNotices } from '../ui/notices'

const rest = () => new Promise((resolve) => setTimeout(resolve))
const players = vi.fn()

beforeEach(() => {
  setActivePinia(createPinia())
  players.mockReset().mockImplementation(async () => ok(['Ann']))
  window.diceClub = { players }
})

async function openPage(options?) {
  const scope = effectScope()
  onTestFinished(() => scope.stop())
  const { answer } = scope.run(() => useAnswer('players', undefined, options))
  await rest()
  return answer
}

function change() {
  changes.value++
  return rest()
}

test('an answer follows the club, unless it is settled', async () => {
  const [live, settled] = [await openPage(), await openPage({ settled: true })]
  players.mockResolvedValue(ok(['Bo']))
  await change()
  expect([live.value, settled.value]).toEqual([['Bo'], ['Ann']])
})

test('a refresh that finds the same, or is refused, disturbs nothing', async () => {
  const answer = await openPage()
  const before = answer.value
  await change()
  players.mockResolvedValue(refuse('not-found', 'There is no such player'))
  await change()
  expect(answer.value).toBe(before)
  expect(useNotices().notice).toBeNull()
})

test('changes that come during a refresh are answered by one more', async () => {
  const answer = await openPage()
  let finish
  players.mockReturnValueOnce(new Promise((resolve) => (finish = resolve)))
  for (let times = 0; times < 5; times++) await change()
  players.mockResolvedValue(ok(['Cy']))
  finish(ok(['Bo']))
  await rest()
  expect(answer.value).toEqual(['Cy'])
  expect(players).toHaveBeenCalledTimes(3)
})

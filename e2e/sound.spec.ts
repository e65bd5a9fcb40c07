import { tennisPlan } from '../src-main/testing/play'
import { expect, test } from './support/app'

test('a stroke is heard, and muting silences the next', async ({ app }) => {
  const { id } = await app.call('startTennis', tennisPlan(['Ann', 'Bo']))
  await app.set({ muted: false })
  await app.visit(`/game/${id}`)
  await app.page.locator('[data-turn]').waitFor()
  await app.page.evaluate(() => {
    const { start } = OscillatorNode.prototype
    window.tones = 0
    OscillatorNode.prototype.start = function (at) {
      window.tones++
      start.call(this, at)
    }
  })
  const tones = () => app.page.evaluate(() => window.tones)
  await app.press('Space')
  const heard = await tones()
  expect(heard).toBeGreaterThan(0)

  await app.button('Turn sound off').click()
  await app.page.evaluate(() => document.activeElement.blur())
  await app.press('Space')
  expect(await tones()).toBe(heard)
})

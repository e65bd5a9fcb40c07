import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, test } from './support/app'
import { ROOT } from './support/desktop'

test('the page has the bridge and nothing else, and stays where it is', async ({ app }) => {
  const { page, electron } = app
  const requests = []
  const server = createServer((request, response) => response.end(`${requests.push(request.url)}`))
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const outside = `http://127.0.0.1:${server.address().port}/`
  const home = page.url()

  expect(
    await electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    ),
  ).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
  expect(
    await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in window)),
  ).toEqual([])
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')

  await page.evaluate((outside) => {
    window.blocked = []
    addEventListener('securitypolicyviolation', (event) =>
      window.blocked.push(event.effectiveDirective),
    )
    const add = (tag, fields) =>
      document.body.append(Object.assign(document.createElement(tag), fields))
    add('script', { textContent: 'window.ran = true' })
    add('img', { src: outside })
    add('iframe', { src: outside })
    fetch(outside).catch(() => {})
  }, outside)
  await expect
    .poll(() => page.evaluate(() => window.blocked.toSorted()))
    .toEqual(['connect-src', 'frame-src', 'img-src', 'script-src-elem'])
  expect(await page.evaluate(() => window.ran)).toBeUndefined()

  expect(await page.evaluate((outside) => window.open(outside), outside)).toBeNull()
  const after = await electron.evaluate(async ({ BrowserWindow }, outside) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const tried = new Promise((resolve) => webContents.once('will-navigate', resolve))
    await webContents.executeJavaScript(`location.href = '${outside}'`)
    const { defaultPrevented } = await tried
    return [defaultPrevented, webContents.getURL(), BrowserWindow.getAllWindows().length]
  }, outside)
  expect(after).toEqual([true, home, 1])

  const served = (path) =>
    electron.evaluate(
      async ({ net }, path) => (await net.fetch(`app://dice-club/${path}`)).status,
      path,
    )
  expect(await served('index.html')).toBe(200)
  expect(await served('..%2f..%2feslint.config.js')).toBe(404)

  const answer = await electron.evaluate(
    async ({ BrowserWindow }, preload) => {
      const webPreferences = { preload }
      const other = new BrowserWindow({ show: false, webPreferences })
      await other.loadURL('data:text/html,Another page')
      const answer = await other.webContents.executeJavaScript(
        `diceClub.addPlayers({ names: ['Eve'] })`,
      )
      other.destroy()
      return answer
    },
    join(ROOT, 'out/preload/index.cjs'),
  )
  expect(answer).toMatchObject({ ok: false, code: 'forbidden' })
  expect(await app.call('players')).toEqual([])
  expect(requests).toEqual([])
  server.close()

  // The page reports each thing that its policy stopped.
  const others = app.errors.splice(0).filter((error) => !/Content Security Policy/.test(error))
  expect(others).toEqual([])
})

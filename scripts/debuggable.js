import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chromium } from '@playwright/test'

/**
 * Starts an Electron app with Chromium's debugging port open. Unlike Playwright's own driver, this
 * works on a release build, and leaves the app alone until `attach` is called.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnOptions} options
 */
export async function startDebuggable([program = '', ...args], options) {
  const child = spawn(program, [...args, '--remote-debugging-port=0'], {
    ...options,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  let said = ''
  const ended = once(child, 'exit')
  /** @type {string} */
  const address = await new Promise((resolve, reject) => {
    child.stderr?.on('data', (text) => {
      said += text
      const found = said.match(/DevTools listening on (\S+)\s/)?.[1]
      if (found) resolve(found)
    })
    ended.then(() => reject(new Error(`${program} ended without a window:\n${said}`)), reject)
  })

  async function attach() {
    const browser = await chromium.connectOverCDP(address)
    const [context] = browser.contexts()
    if (!context) throw new Error(`${program} has no session`)
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    const session = await browser.newBrowserCDPSession()
    return {
      page,
      /** Every process of the app. The main one has the type `browser`. */
      processes: async () => (await session.send('SystemInfo.getProcessInfo')).processInfo,
      /** Closes the window as a player would, and gives the exit status. */
      async close() {
        await page.close()
        // macOS keeps an app running with no window.
        if (process.platform === 'darwin') child.kill()
        return (await ended)[0]
      },
    }
  }

  return { child, attach, said: () => said }
}

import { app, type WebContents } from 'electron'

// Loaded ahead of the app or the baseline, with Electron's `-r`. It does what `Unwatched` asks.

// The app would take this file for one to open.
process.argv.splice(process.argv.indexOf('-r'), 2)

const page = new Promise<WebContents>((resolve) =>
  app.once('web-contents-created', (_, contents) => {
    // A page asks for a real key, which is scheduled differently from one that it makes up.
    contents.on('console-message', ({ message }) => {
      const keyCode = message.match(/^press (.+)/)?.[1]
      if (!keyCode) return
      for (const type of ['keyDown', 'keyUp'] as const) contents.sendInputEvent({ type, keyCode })
    })
    contents.once('dom-ready', () => resolve(contents))
  }),
)

const orders = {
  evaluate: async (code: string): Promise<unknown> => (await page).executeJavaScript(code),
  workingSets: () => app.getAppMetrics().map(({ memory }) => memory.workingSetSize),
  async collectGarbage() {
    const tools = (await page).debugger
    tools.attach()
    await tools.sendCommand('HeapProfiler.collectGarbage')
    tools.detach()
    process.getBuiltinModule('v8').setFlagsFromString('--expose-gc')
    process.getBuiltinModule('vm').runInNewContext('gc()')
  },
  quit: () => void setImmediate(() => app.quit()),
}

export type Orders = typeof orders

process.on('message', async ([order, input, id]: [keyof Orders, string, string]) => {
  try {
    process.send!({ id, value: await orders[order](input) })
  } catch (error) {
    process.send!({ id, error: String(error) })
  }
})

import { spawn } from 'node:child_process'
import { join } from 'node:path'

export const ROOT = join(import.meta.dirname, '../..')

export const clubFile = (app) => join(app.profile, 'dice-club.sqlite')

export const playersOf = async (app) => (await app.call('players')).map(({ name }) => name).sort()

/** Calls a method of the window in the main process. */
export const onWindow = (app, method, ...values) =>
  app.electron.evaluate(
    ({ BrowserWindow }, [method, values]) => BrowserWindow.getAllWindows()[0][method](...values),
    [method, values],
  )

export const isOnWayland = (app) =>
  app.electron.evaluate(({ app }) => app.commandLine.getSwitchValue('ozone-platform') === 'wayland')

export const chooseFromMenu = (app, label) =>
  app.electron.evaluate(({ BrowserWindow, Menu }, label) => {
    const [window] = BrowserWindow.getAllWindows()
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items)
    items.find((item) => item.label === label).click(undefined, window, window.webContents)
  }, label)

/** Starts the program with no driver attached, and gathers what it prints. */
export function startBare(args, { through = [], env = process.env } = {}) {
  const [program, ...rest] = [
    ...through,
    process.env.ELECTRON_EXEC_PATH,
    ROOT,
    '--no-sandbox',
    ...args,
  ]
  const run = { child: spawn(program, rest, { env }), output: '', complaint: '' }
  run.child.stdout.on('data', (text) => (run.output += text))
  run.child.stderr.on('data', (text) => (run.complaint += text))
  return Object.assign(run, { status: new Promise((resolve) => run.child.on('close', resolve)) })
}

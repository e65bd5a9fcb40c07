import { join } from 'node:path'
import { app } from 'electron'

export const logFile = () => join(app.getPath('userData'), 'logs', 'dice-club.log')

async function load() {
  // Its Electron build would add a preload script and a channel of its own to the window.
  const { default: logger } = await import('electron-log/node')
  logger.transports.file.resolvePathFn = logFile
  logger.transports.console.level = 'error'
  return logger
}

/** Loaded with the first line, which comes after the launch. */
let loading: ReturnType<typeof load> | undefined

const at = (level: 'info' | 'error') => async (what: unknown) =>
  (await (loading ??= load()))[level](what)

export const log = { info: at('info'), error: at('error') }

import { readFileSync } from 'node:fs'
import { extname, join, sep } from 'node:path'
import { app, protocol, type ProtocolResponse } from 'electron'

const SCHEME = 'app'
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

export const PAGE_URL = DEV_SERVER ?? `${SCHEME}://dice-club/index.html`

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
}

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

function answerFor(folder: string, url: string): ProtocolResponse {
  const file = join(folder, new URL(url).pathname)
  const type = TYPES[extname(file)]
  const missing = { statusCode: 404, data: Buffer.alloc(0) }
  if (!type || !file.startsWith(folder + sep)) return missing
  try {
    const headers = { 'content-type': type, 'content-security-policy': POLICY }
    return { data: readFileSync(file), headers }
  } catch {
    return missing
  }
}

/** Serves the built page from `folder`, and nothing from outside it. */
export function servePage(folder: string): void {
  // This is deprecated for `protocol.handle`, but that loads all of Node's `fetch` to make one
  // `Response`, which was a fifth of the main process's work at launch.
  protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => answer(answerFor(folder, url)))
}

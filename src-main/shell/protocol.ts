import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { app, protocol } from 'electron'

const SCHEME = 'app'
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

export const PAGE_URL = DEV_SERVER ?? `${SCHEME}://dice-club/index.html`

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

/** Serves the built page from `folder`, and nothing from outside it. */
export function servePage(folder: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = join(folder, new URL(url).pathname)
    const type = TYPES[extname(file)]
    const body =
      type && file.startsWith(folder + sep)
        ? await readFile(file).catch(() => undefined)
        : undefined
    if (!type || !body) return new Response(null, { status: 404 })
    return new Response(body, {
      headers: { 'content-type': type, 'content-security-policy': POLICY },
    })
  })
}

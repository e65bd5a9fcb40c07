import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, ensurePackages, main, say } from '../setup/index.js'
import { icns, ico } from './containers.js'

/** Icons in the macOS Dock leave about a tenth of their width clear on each side. */
const DOCK_MARGIN = 8

await main(async () => {
  ensurePackages()
  const { Resvg } = await import('@resvg/resvg-js')
  const logo = readFileSync(join(ROOT, 'src-renderer/art/logo.svg'), 'utf8')
  const inset = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-DOCK_MARGIN} ${-DOCK_MARGIN} ${100 + 2 * DOCK_MARGIN} ${100 + 2 * DOCK_MARGIN}">${logo.replace('<svg', '<svg width="100" height="100"')}</svg>`

  /** @type {(svg: string) => import('./containers.js').Draw} */
  const drawing = (svg) => (size) =>
    new Resvg(svg, { fitTo: { mode: 'width', value: size }, font: { loadSystemFonts: false } })
      .render()
      .asPng()

  const icons = {
    'icon.png': drawing(logo)(512),
    'icon.ico': ico(drawing(logo)),
    'icon.icns': icns(drawing(inset)),
  }
  for (const [name, bytes] of Object.entries(icons)) {
    writeFileSync(join(ROOT, 'resources', name), bytes)
    say(`Wrote resources/${name}.`)
  }
})

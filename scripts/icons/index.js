import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, ensurePackages, main, say } from '../setup/index.js'

/** Icons in the macOS Dock leave about a tenth of their width clear on each side. */
const DOCK_MARGIN = 8
const ALL_COLOURS = 0

await main(async () => {
  ensurePackages()
  const { Resvg } = await import('@resvg/resvg-js')
  const { BICUBIC, createICNS, createICO } = await import('png2icons')
  const logo = readFileSync(join(ROOT, 'src-renderer/art/logo.svg'), 'utf8')
  const inset = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-DOCK_MARGIN} ${-DOCK_MARGIN} ${100 + 2 * DOCK_MARGIN} ${100 + 2 * DOCK_MARGIN}">${logo.replace('<svg', '<svg width="100" height="100"')}</svg>`

  /** @type {(svg: string, size: number) => Buffer} */
  const draw = (svg, size) =>
    new Resvg(svg, { fitTo: { mode: 'width', value: size }, font: { loadSystemFonts: false } })
      .render()
      .asPng()

  const icons = {
    'icon.png': draw(logo, 512),
    'icon.ico': createICO(draw(logo, 1024), BICUBIC, ALL_COLOURS, true),
    'icon.icns': createICNS(draw(inset, 1024), BICUBIC, ALL_COLOURS),
  }
  for (const [name, bytes] of Object.entries(icons)) {
    if (!bytes) throw new Error(`${name} could not be made.`)
    writeFileSync(join(ROOT, 'resources', name), bytes)
    say(`Wrote resources/${name}.`)
  }
})

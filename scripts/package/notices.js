import { readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { ROOT } from '../setup/run.js'

export const NOTICES = 'out/THIRD-PARTY-NOTICES.txt'

const PREFACE = `Dice Club is free software under the GNU General Public License, version 3 or later.
It includes the libraries and fonts below, each under its own licence, and SQLite, which is in the
public domain. Electron's licence and those of Chromium's parts are in files of their own.`

/**
 * The manifests of all that a package needs at run time, which is shipped whole.
 * @param {string} manifest
 * @returns {string[]}
 */
function neededBy(manifest) {
  return Object.keys(JSON.parse(readFileSync(manifest, 'utf8')).dependencies ?? {})
    .map((name) => join(ROOT, 'node_modules', name, 'package.json'))
    .flatMap((each) => [each, ...neededBy(each)])
}

/** @param {import('rollup-plugin-license').Dependency[]} dependencies */
function write(dependencies) {
  const bare = dependencies.find(({ license, licenseText }) => !license && !licenseText)
  if (bare) throw new Error(`${bare.name} is shipped but has no licence.`)
  const notices = dependencies.map((dependency) => dependency.text()).sort()
  writeFileSync(join(ROOT, NOTICES), `${[PREFACE, ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`)
}

/**
 * Makes Vite plugins that between them write the licence of everything that is shipped, so that
 * the notices cannot fall behind the code.
 * @returns {() => import('vite').Plugin}
 */
export function licenceNotices() {
  // Packaging reads this file before set-up has installed anything.
  const licences = createRequire(import.meta.url)('rollup-plugin-license')({
    cwd: resolve(ROOT),
    thirdParty: write,
  })
  return () => {
    let root = ROOT
    return {
      name: 'licence-notices',
      apply: 'build',
      configResolved: (config) => void (root = config.root),
      writeBundle(_, bundle) {
        // Left to itself the library sees only code in a bundle, and so neither fonts nor SQLite.
        const files = Object.values(bundle).flatMap((output) =>
          output.type === 'asset'
            ? output.originalFileNames.map((file) => resolve(root, file))
            : output.moduleIds,
        )
        const shipped = [...files, ...neededBy(join(ROOT, 'package.json'))]
        const modules = Object.fromEntries(shipped.map((file) => [file, { renderedLength: 1 }]))
        licences.renderChunk('', { modules })
        licences.generateBundle()
      },
    }
  }
}

import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { join, resolve } from 'node:path'
import { ROOT } from '../setup/run.js'

export const NOTICES = 'out/THIRD-PARTY-NOTICES.txt'

const PREFACE = `Dice Club is free software under the GNU General Public License, version 3 or later.
It includes the libraries and fonts below, each under its own licence, and SQLite, which is in the
public domain. Electron's licence and those of Chromium's parts are in files of their own.`

/** @param {string} folder */
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))

/**
 * The folder of the npm package that a file belongs to, if any.
 * @param {string} file
 */
function packageOf(file) {
  const folder = file.replaceAll('\\', '/').match(/^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]
  return folder ? [folder] : []
}

/**
 * A package that is shipped whole, with all that it depends on.
 * @param {string} name
 * @returns {string[]}
 */
function withDependencies(name) {
  const folder = join(ROOT, 'node_modules', name)
  return [folder, ...Object.keys(manifestIn(folder).dependencies ?? {}).flatMap(withDependencies)]
}

/** @param {string} folder */
function noticeFor(folder) {
  const { name, version, license, author } = manifestIn(folder)
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim())
  if (!license && texts.length === 0) throw new Error(`${name} is bundled but has no licence.`)
  const by = author ? `By ${author.name ?? author}. ` : ''
  const text = texts.join('\n\n') || `${by}The package names its licence but holds no copy of it.`
  return `${name} ${version} (${license ?? 'see below'})\n\n${text}`
}

/**
 * Makes Vite plugins that between them write the licence of everything in their bundles, so that
 * the notices cannot fall behind the code.
 * @returns {() => import('vite').Plugin}
 */
export function licenceNotices() {
  /** @type {Set<string>} */
  const folders = new Set()
  return () => {
    let root = ROOT
    return {
      name: 'licence-notices',
      apply: 'build',
      configResolved: (config) => void (root = config.root),
      writeBundle(_, bundle) {
        /** @param {string} name */
        const isShippedWhole = (name) =>
          !isBuiltin(name) && name !== 'electron' && existsSync(join(ROOT, 'node_modules', name))
        const found = Object.values(bundle).flatMap((output) =>
          output.type === 'asset'
            ? output.originalFileNames.flatMap((file) => packageOf(resolve(root, file)))
            : [
                ...output.moduleIds.flatMap(packageOf),
                ...output.imports.filter(isShippedWhole).flatMap(withDependencies),
              ],
        )
        for (const folder of found) folders.add(resolve(folder))
        const notices = new Set([...folders].map(noticeFor).sort())
        const text = [PREFACE, ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)
        writeFileSync(join(ROOT, NOTICES), `${text}\n`)
      },
    }
  }
}

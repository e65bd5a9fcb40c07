import { execFileSync } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { megabytes, type Section } from '../figures'
import { ROOT } from '../places'

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))

const sizeOf = (files: readonly string[]) =>
  megabytes(files.reduce((sum, file) => sum + statSync(file).size, 0))

export const size: Section = async function* () {
  execFileSync(process.execPath, [join(ROOT, 'scripts/package/index.js')], { stdio: 'pipe' })
  const all = filesIn(join(ROOT, 'dist'))
  for (const file of all.filter((file) =>
    /dice-club[-_]\d.*\.(deb|gz|exe|dmg)$/.test(basename(file)),
  )) {
    yield { what: `Size of \`${basename(file)}\``, measured: sizeOf([file]) }
  }
  const installed = all.filter((file) => /-unpacked[\\/]|\.app\//.test(file.slice(ROOT.length)))
  const own = installed.filter((file) => file.includes('app.asar'))
  yield {
    what: 'Size once installed',
    measured: `${sizeOf(installed)}, of which the app and SQLite are ${sizeOf(own)}`,
    baseline: `${sizeOf(installed.filter((file) => !own.includes(file)))}, Electron and licences`,
  }
}

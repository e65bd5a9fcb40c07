import { execFileSync } from 'node:child_process'
import { chmodSync, cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { installSystemPackages } from '../setup/linux.js'
import { ROOT, onPath, say, step } from '../setup/run.js'
import { APP, DIST } from './config.js'

const HOME = `opt/${APP.name}`

/** Debian 13 and Ubuntu 24.04 renamed some libraries with the suffix `t64`. */
const DEPENDS = [
  'libc6 (>= 2.34)',
  'libstdc++6',
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
  'libudev1',
  'xdg-utils',
]

const MENU_ENTRY = `[Desktop Entry]
Type=Application
Name=${APP.productName}
Comment=${APP.description}
Exec=/${HOME}/${APP.name} %F
Icon=${APP.name}
Terminal=false
Categories=Game;BoardGame;
Keywords=dice;tennis;hero;
StartupWMClass=${APP.name}
`

const COPYRIGHT = `${APP.productName} is free software under the GNU General Public License, version 3 or later:
see /usr/share/common-licenses/GPL-3.

The licences of its libraries and fonts are in /${HOME}/resources/licences, and those of
Electron and Chromium in /${HOME}.
`

/**
 * @param {string} architecture
 * @param {number} kilobytes
 */
const control = (architecture, kilobytes) => `Package: ${APP.name}
Version: ${APP.version.replace('-', '~')}
Architecture: ${architecture}
Maintainer: ${APP.author}
Installed-Size: ${kilobytes}
Depends: ${DEPENDS.join(', ')}
Section: games
Priority: optional
Description: dice games around one computer
 ${APP.description}.
`

/**
 * Lays out the files as they will be installed.
 * @param {string} app the packed app's folder
 * @param {string} tree
 */
function layOut(app, tree) {
  /** @param {string} path */
  function place(path) {
    mkdirSync(dirname(join(tree, path)), { recursive: true })
    return join(tree, path)
  }
  cpSync(app, place(HOME), { recursive: true })
  symlinkSync(`/${HOME}/${APP.name}`, place(`usr/bin/${APP.name}`))
  writeFileSync(place(`usr/share/applications/${APP.name}.desktop`), MENU_ENTRY)
  writeFileSync(place(`usr/share/doc/${APP.name}/copyright`), COPYRIGHT)
  const icons = { 'resources/icon.png': '512x512', 'src-renderer/art/logo.svg': 'scalable' }
  for (const [file, size] of Object.entries(icons)) {
    const name = APP.name + file.slice(file.lastIndexOf('.'))
    cpSync(join(ROOT, file), place(`usr/share/icons/hicolor/${size}/apps/${name}`))
  }

  const kilobytes = parseInt(execFileSync('du', ['-sk', tree], { encoding: 'utf8' }))
  const architecture = process.arch === 'x64' ? 'amd64' : process.arch
  writeFileSync(place('DEBIAN/control'), control(architecture, kilobytes))
  // Whatever the umask of whoever builds it, every player must be able to read it.
  step('chmod', ['-R', 'u=rwX,go=rX,a-s', tree])
  return architecture
}

/**
 * Makes the portable archive and the .deb.
 * @param {string} app the packed app's folder
 * @returns {string[]} the files made
 */
export function linuxPackages(app) {
  if (!onPath('dpkg-deb')) installSystemPackages(['dpkg'])
  const tree = join(DIST, 'tree')
  const architecture = layOut(app, tree)

  say('Making the archive…')
  const archive = join(DIST, `${APP.name}-${APP.version}-linux-${process.arch}.tar.gz`)
  step('tar', ['-czf', archive, '--owner=0', '--group=0', '-C', join(tree, 'opt'), APP.name])

  say('Making the .deb…')
  // Ubuntu 24.04 withholds user namespaces. Chromium then builds its sandbox with this helper.
  chmodSync(join(tree, HOME, 'chrome-sandbox'), 0o4755)
  const deb = join(DIST, `${APP.name}_${APP.version}_${architecture}.deb`)
  step('dpkg-deb', ['--root-owner-group', '-Zzstd', '-z9', '--build', tree, deb], {
    stdio: ['ignore', 'ignore', 2],
  })
  rmSync(tree, { recursive: true })
  return [deb, archive]
}

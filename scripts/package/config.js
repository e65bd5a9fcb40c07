import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../setup/run.js'
import { NOTICES } from './notices.js'

export const DIST = join(ROOT, 'dist')

/** @type {{ name: string, productName: string, version: string, description: string, author: string }} */
export const APP = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))

/** docs/releasing.md says what each of these does. */
const FUSES = {
  runAsNode: false,
  enableNodeOptionsEnvironmentVariable: false,
  enableNodeCliInspectArguments: false,
  onlyLoadAppFromAsar: true,
  enableEmbeddedAsarIntegrityValidation: true,
  grantFileProtocolExtraPrivileges: false,
  // The app keeps no cookies, and encrypting them would ask for the player's keychain.
  enableCookieEncryption: false,
  loadBrowserProcessSpecificV8Snapshot: false,
}

const SQLITE = 'node_modules/better-sqlite3'

/**
 * electron-builder's settings for this system.
 * @param {import('../setup/electron.js').Electron} electron
 * @returns {import('electron-builder').Configuration}
 */
export function builderConfig(electron) {
  const signed = Boolean(process.env.CSC_LINK || process.env.CSC_NAME)
  return {
    appId: 'app.dice-club',
    artifactName: '${name}-${version}-${os}-${arch}.${ext}',
    directories: { output: DIST, buildResources: 'resources' },
    publish: null,

    electronDist: electron.dist,
    electronVersion: electron.version,
    // The app is only in English.
    electronLanguages: ['en'],
    electronFuses: { ...FUSES, resetAdHocDarwinSignature: true },

    npmRebuild: false,
    files: [
      'out/**',
      'resources/icon.png',
      '!out/main/{.stamp,cli.cjs}',
      // Chromium takes each font's woff2 file.
      '!out/renderer/**/*.woff',
      '!node_modules/node-addon-api',
      `!${SQLITE}/{deps,src,build}`,
      `!${SQLITE}/lib/*-{x64,arm64}.js`,
      `!${SQLITE}/prebuilds/!(${process.platform}-${process.arch}).node`,
    ],
    asar: { smartUnpack: false },
    asarUnpack: ['**/*.node'],
    extraResources: [
      { from: 'LICENSE.md', to: 'licences/LICENSE.md' },
      { from: NOTICES, to: 'licences/THIRD-PARTY-NOTICES.txt' },
      // Elsewhere these two come along beside the program, but on macOS they lie outside it.
      ...(process.platform === 'darwin' ? ['LICENSE', 'LICENSES.chromium.html'] : []).map(
        (name) => ({ from: join(electron.dist, name), to: `licences/electron/${name}` }),
      ),
    ],
    afterPack({ appOutDir, packager }) {
      // Electron's own welcome app, which electron-builder leaves in when it is given a folder.
      rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true })
    },

    // electron-builder's own Linux formats each download a helper, so `linux.js` makes ours.
    linux: { target: 'dir', executableName: APP.name, icon: 'resources/icon.png' },
    win: {
      target: 'nsis',
      icon: 'resources/icon.ico',
      // `resources/installer.nsh` puts this folder on the PATH.
      extraFiles: [{ from: 'resources/commands/dice-club.cmd', to: 'bin/dice-club.cmd' }],
    },
    nsis: { oneClick: false, allowToChangeInstallationDirectory: true, differentialPackage: false },
    mac: {
      target: 'dmg',
      icon: 'resources/icon.icns',
      category: 'public.app-category.dice-games',
      extraResources: [{ from: 'resources/commands/dice-club', to: 'bin/dice-club' }],
      // Offered under Open With, and never made the default for JSON.
      fileAssociations: [
        { ext: 'json', name: 'Dice Club game', role: 'Viewer', rank: 'Alternate' },
      ],
      // Apple silicon runs nothing unsigned, so without a certificate the signature is ad hoc.
      ...(signed ? {} : { identity: '-', hardenedRuntime: false }),
    },
    dmg: { writeUpdateInfo: false },
  }
}

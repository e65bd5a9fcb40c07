import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { installSystemPackages } from '../setup/linux.js'
import { ROOT, SetupError, onPath, say, step } from '../setup/run.js'

export const HOME = join(ROOT, '.cache/windows')
const PREFIX = join(HOME, 'wine')
const NODE = 'nodejs=22.22.2'
const COMPILER = 'x86_64-w64-mingw32-gcc'

export const wineEnv = () => ({
  ...process.env,
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  // Or Wine would offer to download .NET and a browser engine.
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
})

/** Wine 8 lacks this library, which Vite's bundler imports. */
const RANDOM_SOURCE = `#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
  return SystemFunction036(data, (ULONG)size);
}
`

/** Makes a Windows 10 of the project's own, unless it is there. */
export function ensureWine() {
  const missing = [
    ...(onPath('wine') ? [] : ['wine', 'wine64']),
    ...(onPath(COMPILER) ? [] : ['gcc-mingw-w64-x86-64-win32']),
  ]
  if (missing.length > 0) installSystemPackages(missing)

  const library = join(PREFIX, 'drive_c/windows/system32/bcryptprimitives.dll')
  if (existsSync(library)) return
  say('Setting Wine up…')
  mkdirSync(HOME, { recursive: true })
  step('wine', ['wineboot', '-i'], { env: wineEnv(), stdio: 'ignore' })
  step('wine', ['winecfg', '-v', 'win10'], { env: wineEnv(), stdio: 'ignore' })
  const source = join(HOME, 'random.c')
  writeFileSync(source, RANDOM_SOURCE)
  step(COMPILER, ['-shared', '-o', library, source, '-ladvapi32'])
}

/** @returns the path of Windows's own Node */
export function ensureWindowsNode() {
  const folder = join(HOME, 'node')
  const node = join(folder, 'node.exe')
  if (existsSync(node)) return node
  if (!onPath('micromamba'))
    throw new SetupError(
      "Windows's Node comes from conda-forge: install micromamba, then try again.",
    )
  say("Fetching Windows's Node…")
  rmSync(folder, { recursive: true, force: true })
  const platform = ['-c', 'conda-forge', '--platform', 'win-64']
  step('micromamba', ['create', '-q', '-y', '-p', folder, ...platform, NODE])
  return node
}

/**
 * The command and its files, or nothing if the app is to open. Other switches are Chromium's.
 * Run from source, Electron is given the app's folder first.
 */
export function commandIn(argv: readonly string[], fromSource = false): string[] {
  if (argv.includes('--help') || argv.includes('-h')) return ['--help']
  return argv.filter((word) => !word.startsWith('-')).slice(fromSource ? 2 : 1)
}

import { app } from 'electron'

/** Chromium's defaults suit a browser. Must be called before the app is ready. */
export function setChromiumSwitches(): void {
  // It would give the network and sound a process each, though the app makes no request and plays
  // only its own tones.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2')
  app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess')
  // The page does little work, so its garbage is better collected soon than cheaply.
  app.commandLine.appendSwitch('js-flags', '--optimize-for-size')
}

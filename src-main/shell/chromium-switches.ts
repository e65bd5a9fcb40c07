import { app } from 'electron'

/** Each has the allocator keep freed memory at hand, for pages far busier than ours. */
const HOARDING = [
  'PartitionAllocLargeThreadCacheSize',
  'PartitionAllocLargeEmptySlotSpanRing',
  'PartitionAllocAdjustSizeWhenInForeground',
]

/** Chromium's defaults suit a browser. Must be called before the app is ready. */
export function setChromiumSwitches(): void {
  // It would give the network and sound a process each, though the app makes no request and plays
  // only its own tones.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2')
  const unwanted = ['AudioServiceOutOfProcess', ...HOARDING]
  app.commandLine.appendSwitch('disable-features', unwanted.join())
  // The page does little work, so its garbage is better collected soon than cheaply.
  app.commandLine.appendSwitch('js-flags', '--optimize-for-size')
  // On Linux a desktop portal's save dialog asks before replacing a file and GTK's does not, and the
  // app is not told which it got. It asks for itself, so it wants no portal.
  app.commandLine.appendSwitch('xdg-portal-required-version', '999')
}

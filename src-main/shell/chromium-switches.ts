import { app } from 'electron'

/** Each has the allocator keep freed memory at hand, for pages far busier than ours. */
const HOARDING = [
  'PartitionAllocLargeThreadCacheSize',
  'PartitionAllocLargeEmptySlotSpanRing',
  'PartitionAllocAdjustSizeWhenInForeground',
]

/**
 * A compiler in the background can wait for the page to collect its garbage, while the page waits for
 * a background thread to find a font. A small machine has three such threads, so three compilers at
 * once would freeze the page for good.
 */
const ONE_COMPILER = [
  '--concurrent-maglev-max-threads=1',
  '--no-concurrent-sparkplug',
  '--no-concurrent-cache-deserialization',
  '--no-turbofan',
]

/** Chromium's defaults suit a browser. Must be called before the app is ready. */
export function setChromiumSwitches(): void {
  // It would give the network and sound a process each, though the app makes no request and plays
  // only its own tones.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2')
  const unwanted = ['AudioServiceOutOfProcess', ...HOARDING]
  app.commandLine.appendSwitch('disable-features', unwanted.join())
  // The page does little work, so its garbage is better collected soon than cheaply.
  app.commandLine.appendSwitch('js-flags', ['--optimize-for-size', ...ONE_COMPILER].join(' '))
  // On Linux a desktop portal's save dialog asks before replacing a file and GTK's does not, and the
  // app is not told which it got. It asks for itself, so it wants no portal.
  app.commandLine.appendSwitch('xdg-portal-required-version', '999')
}

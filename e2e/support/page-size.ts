import { expect } from '@playwright/test'
import { onWindow } from './desktop'

// Windows and macOS keep a window inside the screen, and their runners' screens are 1024×768. A page
// too large for the screen is emulated, so that a test sees the same layout on every machine.

/** What a new window has where there is room. */
export const USUAL_SIZE = { width: 1280, height: 800 }

/** More than any system's frame and menu bar. */
const FRAME = { width: 32, height: 80 }

/** The session that is emulating a page's size, for each page that has one. */
const emulators = new WeakMap()

const reach = (page, { width, height }, timeout?) =>
  expect
    .poll(() => page.evaluate(() => [innerWidth, innerHeight]), { timeout })
    .toEqual([width, height])

/** @returns whether it had to */
export async function emulateIfTooLarge({ electron, page }, size) {
  const room = await electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workAreaSize)
  if (['width', 'height'].every((side) => size[side] + FRAME[side] <= room[side])) return false
  // Not `setViewportSize`, which cannot be taken back.
  if (!emulators.has(page)) emulators.set(page, await page.context().newCDPSession(page))
  const metrics = { ...size, deviceScaleFactor: 0, mobile: false }
  await emulators.get(page).send('Emulation.setDeviceMetricsOverride', metrics)
  await reach(page, size)
  return true
}

export async function setPageSize(app, size) {
  if (await emulateIfTooLarge(app, size)) return
  await emulators.get(app.page)?.send('Emulation.clearDeviceMetricsOverride')
  // On a small screen it opens maximized.
  if (await onWindow(app, 'isMaximized')) await onWindow(app, 'unmaximize')
  await expect.poll(() => onWindow(app, 'isMaximized')).toBe(false)
  // Wayland may still be restoring it, and then overrules the first asking.
  await expect(async () => {
    await onWindow(app, 'setContentSize', size.width, size.height)
    await reach(app.page, size, 2000)
  }).toPass({ timeout: 30_000 })
}

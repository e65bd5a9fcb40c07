import { defineConfig } from '@playwright/test'

// One window to a display: two would take the focus and the clipboard from each other.
const variable = process.env.WAYLAND_DISPLAYS ? 'WAYLAND_DISPLAY' : 'DISPLAY'
const displays = process.env[`${variable}S`]?.split(' ')
// Each worker reads this file again.
if (displays) process.env[variable] = displays[Number(process.env.TEST_PARALLEL_INDEX ?? 0)]

export default defineConfig({
  testDir: 'e2e',
  workers: displays?.length ?? 1,
  fullyParallel: true,
  // Only guards against hangs: speed is the benchmark's business.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
